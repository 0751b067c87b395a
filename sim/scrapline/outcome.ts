import type { Outcome } from '../core/game.ts';
import type { Ending, ScraplineState } from './state.ts';

export const ENDINGS: Readonly<Record<Ending, string>> = {
  hq: 'HQ destroyed',
  bothHqs: 'Both HQs destroyed',
  damage: 'Tiebreak: HQ damage',
  energy: 'Tiebreak: energy collected',
  level: 'Level on every tiebreak',
  stepCap: 'Step cap',
};

export function outcome({ board }: ScraplineState): Outcome | undefined {
  const { ending, winner, tick, sides } = board;
  if (ending === null) return undefined;
  const [first, second] = sides;
  return {
    winner,
    places: sides.map((_, seat) => (winner === null || winner === seat ? 1 : 2)),
    scores: [second.hqDamage, first.hqDamage],
    reason: ending,
    rounds: [{ winner, ending, steps: tick }],
    metrics: {
      matchTicks: { total: tick, count: 1 },
      energyCollected: { total: first.collected + second.collected, count: sides.length },
      rigsBuilt: { total: first.rigsBuilt + second.rigsBuilt, count: sides.length },
    },
  };
}
