import type { Samples } from './samples.ts';
import { Speaker, type Loop, type Tone } from './speaker.ts';

/** So that the first touch is answered before the music is made. */
const MUSIC_DELAY_MS = 500;

/** A game's sounds by name, each made when it is first needed. The one called `music` loops from the first touch on. */
export class SoundSet<Name extends string> extends Speaker {
  private readonly made = new Map<string, Samples>();

  /** `onOpen` is called once, when loops can start. */
  constructor(
    private readonly makers: Readonly<Record<Name | 'music', () => Samples>>,
    onOpen?: () => void,
  ) {
    super(() => {
      onOpen?.();
      setTimeout(() => this.loop(makers.music(), 'music', {}), MUSIC_DELAY_MS);
    });
  }

  playNamed(name: Name, tone?: Tone): void {
    this.play(this.samplesOf(name), tone);
  }

  loopNamed(name: Name, tone: Tone): Loop | null {
    return this.loop(this.samplesOf(name), 'effects', tone);
  }

  private samplesOf(name: Name): Samples {
    const samples = this.made.get(name) ?? this.makers[name]();
    this.made.set(name, samples);
    return samples;
  }
}
