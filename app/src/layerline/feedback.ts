import type { Samples } from '../core/audio/samples.ts';
import { Speaker, type Loop } from '../core/audio/speaker.ts';
import { buzz } from '../core/native/haptics.ts';
import type { Happening } from './play/sitting.ts';
import type { Settings } from './save.ts';
import { SOUNDS } from './sounds.ts';

type Sound = keyof typeof SOUNDS;

const CUES: Partial<Record<Happening, readonly [Sound, Parameters<typeof buzz>[0]?]>> = {
  preview: ['press'],
  flip: ['flip', 'light'],
  undo: ['flip'],
  restart: ['flip'],
  illegal: ['blocked', 'medium'],
  complete: ['chord', 'heavy'],
};
/** Traces with power at which the hum is at its loudest. */
const FULL_HUM = 14;

/** Sound and haptics. */
export class Feedback {
  private readonly made = new Map<Sound, Samples>();
  private hum: Loop | null = null;
  private humGain = 0;
  private hasHaptics = false;
  private readonly speaker: Speaker = new Speaker(() => {
    this.hum = this.speaker.loop(this.samplesOf('hum'), 'effects', { gain: this.humGain });
    // After the first touch has been answered.
    setTimeout(() => this.speaker.loop(this.samplesOf('music'), 'music', {}), 500);
  });

  follow({ sound, music, haptics }: Settings): void {
    this.speaker.setVolumes({ effects: Number(sound), music: Number(music) });
    this.hasHaptics = haptics;
  }

  tell(happening: Happening): void {
    const [sound, strength] = CUES[happening] ?? [];
    if (sound !== undefined) this.speaker.play(this.samplesOf(sound));
    if (strength !== undefined && this.hasHaptics) buzz(strength);
  }

  setPower(traces: number): void {
    this.humGain = Math.min(1, traces / FULL_HUM);
    this.hum?.set({ gain: this.humGain });
  }

  private samplesOf(sound: Sound): Samples {
    const samples = this.made.get(sound) ?? SOUNDS[sound]();
    this.made.set(sound, samples);
    return samples;
  }
}
