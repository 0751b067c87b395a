import { Count, NONE, type Battle } from '../battle.ts';
import { padOf } from '../grid.ts';

export const MS_A_SECOND = 1000;

/** How long the side to act can think before its clock or the battle's runs out. */
export function timeLeftMs(battle: Battle): number {
  const battleMs = battle.rules.knobs.hardStopSeconds * MS_A_SECOND - battle.counts[Count.elapsedMs];
  return Math.max(0, Math.min(battle.clockMs[battle.seat], battleMs));
}

/** Ends the battle if the command came too late. */
export function chargeThinking(battle: Battle, ms: number): void {
  const { seat, clockMs, counts } = battle;
  const left = timeLeftMs(battle);
  clockMs[seat] -= Math.min(ms, left);
  counts[Count.elapsedMs] += Math.min(ms, left);
  if (ms < left) return;
  if (clockMs[seat] === 0) battle.end('clock', 1 - seat);
  else stopHard(battle);
}

export function chargePlaying(battle: Battle): void {
  const { playingSeconds, hardStopSeconds } = battle.rules.knobs;
  const elapsedMs = battle.counts[Count.elapsedMs] + playingSeconds * MS_A_SECOND;
  battle.counts[Count.elapsedMs] = Math.min(elapsedMs, hardStopSeconds * MS_A_SECOND);
  if (battle.ending === null && elapsedMs >= hardStopSeconds * MS_A_SECOND) stopHard(battle);
}

/** The hero with the greater share of its hit points wins. */
function stopHard(battle: Battle): void {
  const { hp, heroMaxHp } = battle;
  const lead = hp[padOf(0)] * heroMaxHp[1] - hp[padOf(1)] * heroMaxHp[0];
  battle.end('hardStop', lead === 0 ? NONE : lead > 0 ? 0 : 1);
}
