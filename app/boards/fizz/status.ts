import type { FizzConfig } from '../../../sim/fizz/config.ts';
import type { FizzFrame } from '../../../sim/fizz/frame-types.ts';
import { STEPS_PER_SECOND } from '../../../sim/fizz/grid.ts';
import type { BoardStatus, SeatStatus } from '../core/board.ts';

const TIMED_EFFECTS = [
  ['coffee', 'Coffee'],
  ['wax', 'Wax'],
  ['glue', 'Glue'],
] as const;

const secondsOf = (steps: number): number => Math.ceil(Math.max(0, steps) / STEPS_PER_SECOND);

export function status({ knobs }: FizzConfig, { round, roundStep, result, detail }: FizzFrame): BoardStatus {
  const seconds = secondsOf(knobs.roundSteps - roundStep);
  return {
    stage: `Round ${round}`,
    clock: `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`,
    alert: detail.closed.length + detail.closing.length > 0 ? 'Sudden death' : null,
    result: result === null ? null : { winner: result === 'draw' ? null : result },
  };
}

export function seatStatus({ rounds }: FizzConfig, frame: FizzFrame, seat: number): SeatStatus {
  const player = frame.players[seat];
  const effects = TIMED_EFFECTS.filter(([effect]) => player[effect] > 0);
  return {
    score: frame.wins[seat],
    target: Math.floor(rounds / 2) + 1,
    isOut: !player.alive,
    conditions: player.alive ? effects.map(([effect, name]) => `${name} ${secondsOf(player[effect])} s`) : ['Popped'],
    stats: [
      { label: 'Cans in hand', value: String(frame.detail.players[seat].cansFree) },
      { label: 'Extra Cans', value: String(player.extraCans) },
      { label: 'Shakers', value: String(player.shakers) },
      { label: 'Ice Cubes', value: String(player.iceCubes) },
    ],
  };
}
