import { DIE_SIDES } from '../../../sim/brimstone/dice.ts';
import type { BrimstoneEvent } from '../../../sim/brimstone/events.ts';
import { SoundSet } from '../core/audio/sound-set.ts';
import { buzz } from '../core/native/haptics.ts';
import type { Settings } from './save.ts';
import { SOUNDS, type Sound } from './sounds.ts';

type Cues = Partial<Record<BrimstoneEvent['type'], Sound>>;

/** The first that a step holds is the one that is heard. */
const AT_START: Cues = { deploy: 'deploy', turret: 'deploy', withdraw: 'shuffle', exchange: 'shuffle', move: 'step' };
const AT_BLOW: Cues = { destroy: 'fall', defeat: 'fall', hit: 'hit', miss: 'miss' };
const BUZZES: Partial<Record<Sound, Parameters<typeof buzz>[0]>> = { hit: 'light', critical: 'heavy', fall: 'medium' };

export function cueOf(events: readonly BrimstoneEvent[], moment: 'start' | 'blow'): Sound | undefined {
  if (moment === 'blow' && events.some(({ roll }) => roll?.die === DIE_SIDES)) return 'critical';
  const cues = Object.entries(moment === 'start' ? AT_START : AT_BLOW);
  return cues.find(([wanted]) => events.some(({ type }) => type === wanted))?.[1];
}

/** Sound and haptics. */
export class Feedback {
  private readonly sounds = new SoundSet<Sound>(SOUNDS);
  private settings: Settings | undefined;

  follow(settings: Settings): void {
    this.settings = settings;
    this.sounds.setVolumes({ music: Number(settings.music), effects: Number(settings.sound) });
  }

  play(sound: Sound | undefined): void {
    if (sound === undefined) return;
    this.sounds.playNamed(sound);
    const strength = BUZZES[sound];
    if (strength && this.settings?.haptics) buzz(strength);
  }
}
