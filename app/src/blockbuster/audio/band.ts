import type { BlockbusterFrame } from '../../../../sim/blockbuster/frame.ts';
import { TABLE } from '../../../../sim/blockbuster/room.ts';
import { clamp } from '../../../../sim/blockbuster/vectors.ts';
import { SoundSet } from '../../core/audio/sound-set.ts';
import type { Loop, Tone } from '../../core/audio/speaker.ts';
import { buzz } from '../../core/native/haptics.ts';
import { babble, SOUNDS } from './sounds.ts';

type Sound = keyof typeof SOUNDS;

const STEPS_A_RATCHET = 4;
/** Up a major scale, with each wind and each link of a chain. */
const SCALE = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3, 2];
/** The motor falls silent by itself when steps stop coming, as in a pause. */
const MOTOR_LASTS_SECONDS = 0.3;

/** Sound and haptics, from the frames. */
export class Band {
  private motor: Loop | null = null;
  private readonly sounds: SoundSet<Sound> = new SoundSet(SOUNDS, () => {
    this.motor = this.sounds.loopNamed('motor', { gain: 0 });
  });

  setSound(isOn: boolean): void {
    this.sounds.setVolumes({ effects: Number(isOn), music: Number(isOn) });
  }

  say(text: string): void {
    this.sounds.play(babble(text));
  }

  hear({ phase, plane, knocks, events, step, chain, stars }: BlockbusterFrame): void {
    const isWinding = phase === 'wind' && plane.heldSteps > 0 && !plane.throw.isDud;
    if (isWinding && step % STEPS_A_RATCHET === 0) this.play('ratchet', { rate: 0.8 + plane.heldSteps / 300 });
    if (phase === 'flight' && !plane.isGrounded) {
      const gain = clamp(plane.speed / 12, 0, 1) * (plane.isBoosting ? 1.5 : 1);
      this.motor?.set({ gain, rate: 0.6 + plane.speed / 14 }, MOTOR_LASTS_SECONDS);
    }
    for (const { at, impulse } of knocks.slice(0, 2)) {
      // A heavier blow is louder and lower, and no two blocks ring quite alike.
      const rate = (1.25 - 0.2 * Math.min(2.5, impulse)) * (0.85 + 0.3 * (Math.abs(7 * at[0] + 3 * at[2]) % 1));
      this.play('clack', {
        gain: clamp(impulse / 2.5, 0.06, 1),
        rate,
        pan: clamp(-at[0] / TABLE.halfWidth / 1.5, -1, 1),
      });
    }
    for (const { type, winds = 1, force = 0 } of events) {
      if (type === 'wind') this.play('notch', { rate: SCALE[winds] }, 'light');
      else if (type === 'call') this.play('notch', { rate: plane.called === null ? 0.75 : 2, gain: 0.6 });
      else if (type === 'redZone') this.play('red', {}, 'medium');
      else if (type === 'slip' || type === 'launch') this.play(type, {}, 'medium');
      else if (type === 'impact') this.play('thump', { gain: clamp(force / 600, 0.2, 1) });
      else if (type === 'partLost') this.play('snap');
      else if (type === 'towerToppled')
        this.play('topple', { rate: SCALE[Math.min(chain, SCALE.length) - 1] }, 'heavy');
      else if (type === 'roundEnd') this.play(stars > 0 ? 'fanfare' : 'slip');
    }
  }

  private play(sound: Sound, tone?: Tone, strength?: Parameters<typeof buzz>[0]): void {
    this.sounds.playNamed(sound, tone);
    if (strength !== undefined) buzz(strength);
  }
}
