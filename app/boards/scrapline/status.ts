import type { ScraplineConfig } from '../../../sim/scrapline/config.ts';
import type { ScraplineFrame } from '../../../sim/scrapline/frame-types.ts';
import type { BoardStatus, InputSign, SeatStatus } from '../core/board.ts';

export function status(_config: ScraplineConfig, { step, ticksLeft, result, sides }: ScraplineFrame): BoardStatus {
  return {
    stage: `Tick ${step}`,
    clock: `${ticksLeft} left`,
    alert: sides.some(({ silentTicks }) => silentTicks > 0) ? 'No orders' : null,
    result: result && { winner: result.winner },
  };
}

export function seatStatus({ knobs }: ScraplineConfig, { sides, rigs }: ScraplineFrame, seat: number): SeatStatus {
  const { hq, bank, collected, silentTicks, intent } = sides[seat];
  const enemyHq = sides[1 - seat].hq;
  return {
    score: enemyHq.maxHp - enemyHq.hp,
    target: enemyHq.maxHp,
    isOut: hq.hp === 0,
    conditions: silentTicks > 0 ? ['No orders'] : intent ? [intent] : [],
    stats: [
      { label: 'HQ', value: String(hq.hp) },
      { label: 'Collected', value: String(collected) },
      { label: 'Bank', value: String(bank) },
      { label: 'Rigs', value: `${rigs.filter((rig) => rig.seat === seat).length} of ${knobs.fleetCap}` },
    ],
  };
}

/** How many rigs got an order, or a plus for a build. */
export function signOf(action: string): InputSign {
  const clauses = action.split('; ');
  const isBuild = clauses.some((clause) => /^build\b/i.test(clause));
  return {
    text: isBuild ? '+' : String(clauses.filter((clause) => /^\d/.test(clause)).length || ''),
    isStressed: isBuild,
  };
}
