import { formatTile, NO_TILE, pointOf } from './grid.ts';
import type { ScraplineEvent } from './frame-types.ts';
import type { Happening } from './happenings.ts';
import type { Board, Ending, Rig, ScraplineView } from './state.ts';

const WINS: Readonly<Partial<Record<Ending, string>>> = {
  hq: 'destroys the HQ and wins',
  bothHqs: 'wins on energy collected, as both HQs fall',
  damage: 'wins on HQ damage',
  energy: 'wins on energy collected',
};
const DRAWS: Readonly<Partial<Record<Ending, string>>> = {
  bothHqs: 'both HQs fall, and the sides are level on energy',
  level: 'the sides are level on HQ damage and on energy',
  stepCap: 'the step cap stops the match',
};

export function eventsOf({ board }: ScraplineView): ScraplineEvent[] {
  return board.happenings.map((happening) => {
    const { type, seat, rig, other, at, to, amount } = happening;
    const words = describe(board, happening);
    return {
      type,
      seats: [...new Set([seat, other?.seat ?? null])].filter((one) => one !== null),
      text: `${words[0].toUpperCase()}${words.slice(1)}.`,
      ...(rig && { rig: rig.id }),
      ...(other && { other: other.id }),
      ...(at !== NO_TILE && { at: pointOf(at) }),
      ...(to !== NO_TILE && { to: pointOf(to) }),
      ...(amount > 0 && { amount }),
    };
  });
}

const titleOf = (rig: Rig | null): string => (rig === null ? 'the HQ' : `${rig.blueprint.design.title} ${rig.id}`);
const nameOf = (rig: Rig | null): string => (rig === null ? 'the HQ' : `seat ${rig.seat}'s ${titleOf(rig)}`);

function describe({ ending }: Board, { type, seat, rig, other, at, to, amount, detail }: Happening): string {
  const name = nameOf(rig);
  switch (type) {
    case 'build':
      return `seat ${seat} starts to build ${titleOf(rig)} for ${amount} energy`;
    case 'ready':
      return `${name} is ready`;
    case 'bounce':
      return `${name} bounces off ${to === NO_TILE ? "the board's edge" : `(${formatTile(to)})`}`;
    case 'collision':
      return `${name} collides with ${nameOf(other)}`;
    case 'shot':
    case 'hqHit':
      return `${name} hits ${nameOf(other)} for ${amount}`;
    case 'whiff':
      return `${name} fires at ${nameOf(other)}, which is out of reach`;
    case 'wreck':
      return `${name} is destroyed, and leaves ${amount} scrap`;
    case 'mine':
      return `${name} mines ${amount} at (${formatTile(to)})`;
    case 'dry':
      return `the node at (${formatTile(at)}) runs dry`;
    case 'transfer':
      return `${name} hands ${amount} to ${titleOf(other)}`;
    case 'repair':
      return `${name} repairs ${titleOf(other)} by ${amount}`;
    case 'deposit':
      return `${name} banks ${amount}`;
    case 'refused':
      return `seat ${seat}'s order ${detail}`;
    case 'silent':
      return `seat ${seat} gives no orders, and all its rigs idle`;
    case 'roundEnd':
      return seat === null ? `a draw: ${DRAWS[ending ?? 'level']}` : `seat ${seat} ${WINS[ending ?? 'hq']}`;
  }
}
