import { SoundSet } from '../core/audio/sound-set.ts';
import type { Loop } from '../core/audio/speaker.ts';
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
  private hum: Loop | null = null;
  private humGain = 0;
  private hasHaptics = false;
  private readonly sounds: SoundSet<Sound> = new SoundSet(SOUNDS, () => {
    this.hum = this.sounds.loopNamed('hum', { gain: this.humGain });
  });

  follow({ sound, music, haptics }: Settings): void {
    this.sounds.setVolumes({ effects: Number(sound), music: Number(music) });
    this.hasHaptics = haptics;
  }

  tell(happening: Happening): void {
    const [sound, strength] = CUES[happening] ?? [];
    if (sound !== undefined) this.sounds.playNamed(sound);
    if (strength !== undefined && this.hasHaptics) buzz(strength);
  }

  setPower(traces: number): void {
    this.humGain = Math.min(1, traces / FULL_HUM);
    this.hum?.set({ gain: this.humGain });
  }
}
