import type { Cause } from '../../core/analyst.ts';
import { neighbour, tileAt } from '../grid.ts';
import type { Round, RoundEvent } from './round.ts';

type Burst = RoundEvent & { type: 'burst' };
export type Death = RoundEvent & { type: 'death' };

/** Everything that led to a death, oldest first: each can of the chain with its drop and kicks, and what held the player. */
export function traceCauses(round: Round, death: Death): Cause[] {
  const cans = new Set<number>();
  const follow = (burst: Burst | undefined): void => {
    if (burst === undefined || cans.has(burst.can)) return;
    cans.add(burst.can);
    if (burst.cause === 'foam') sourcesOfFoam(round, tileAt(...burst.at), burst.step - 1).forEach(follow);
    const link = round.events.find((event) => event.type === 'chain' && event.can === burst.can);
    if (link?.type === 'chain') follow(burstsOf(round).find(({ can }) => can === link.by));
  };
  const killers = death.cause === 'foam' ? sourcesOfFoam(round, tileAt(...death.at), death.step) : [];
  killers.forEach(follow);

  const story = round.events.filter((event) => {
    if (event.step > death.step) return false;
    if (event.type === 'pickup') return isWaxThatHeld(round, event, death);
    return 'can' in event && cans.has(event.can) && !(event.type === 'burst' && event.cause === 'chain');
  });
  const causes = story.flatMap((event) =>
    'at' in event ? [{ step: event.step, at: event.at, text: event.text }] : [],
  );
  return [...causes, { step: death.step, at: death.at, text: describeDeath(death, killers) }];
}

function burstsOf(round: Round): Burst[] {
  return round.events.filter((event): event is Burst => event.type === 'burst');
}

/** The bursts that laid the latest foam on a tile, as of `step`. */
function sourcesOfFoam(round: Round, tile: number, step: number): Burst[] {
  const bursts = burstsOf(round).filter((burst) => burst.step <= step);
  for (const latest of new Set(bursts.map((burst) => burst.step).reverse())) {
    const together = bursts.filter((burst) => burst.step === latest);
    const sources = together.filter((burst) => reaches(round, burst, together, tile));
    if (sources.length > 0) return sources;
  }
  return [];
}

/** Every can that an arm meets bursts in that same step, so `together` holds all those that stop arms. */
function reaches(round: Round, burst: Burst, together: readonly Burst[], target: number): boolean {
  const { board, rules } = round.stateAt(burst.step - 1);
  const live = board.cans.slice(0, board.canCount).find(({ id }) => id === burst.can);
  // A can that is not there yet was dropped in the step of its burst.
  const range = live?.range ?? Math.max(...burst.seats.map((seat) => rules.rangeOf(board.chuggers[seat])));
  const stopsArms = (tile: number): boolean => board.isWall(tile) || together.some(({ at }) => tileAt(...at) === tile);
  const origin = tileAt(...burst.at);
  for (let direction = 0; direction < 4; direction++) {
    for (let tile = origin, length = 0; length <= range; tile = neighbour(tile, direction), length++) {
      if (tile === target) return true;
      if (length > 0 && stopsArms(tile)) break;
    }
  }
  return false;
}

/** Whether this is the pickup that left the victim slowed when they died. */
function isWaxThatHeld(round: Round, pickup: RoundEvent & { type: 'pickup' }, death: Death): boolean {
  const [seat] = death.seats;
  if (pickup.effect !== 'wax' || pickup.seats[0] !== seat) return false;
  const { board, rules } = round.stateAt(death.step - 1);
  const { wax } = board.chuggers[seat];
  return wax > 0 && death.step - 1 - pickup.step === rules.knobs.waxSteps - wax;
}

function describeDeath(death: Death, killers: readonly Burst[]): string {
  if (killers.length === 0) return death.text;
  const names = killers.map(({ can }) => can).sort((a, b) => a - b);
  const cans = names.length === 1 ? `can ${names[0]}` : `cans ${names.slice(0, -1).join(', ')} and ${names.at(-1)}`;
  const late = death.step - killers[0].step;
  const how = late === 0 ? 'is popped by' : 'walks into';
  const when = late === 0 ? '' : `, still lethal ${late} ${late === 1 ? 'step' : 'steps'} after the burst`;
  return `Seat ${death.seats[0]} ${how} the foam of ${cans} at (${death.at.join()})${when}.`;
}
