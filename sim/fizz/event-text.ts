import { EventType, Refusal, type EventRecord } from './events.ts';
import type { EffectName, FizzEvent, PickupName } from './frame-types.ts';
import { DIRECTION_NAMES, formatTile, pointOf } from './grid.ts';
import { EFFECT_NAMES, ENDING_NAMES, Ending, Fate, PICKUP_NAMES, Pickup, seatsIn } from './kinds.ts';
import type { FizzView } from './state.ts';

const THINGS: Record<PickupName | EffectName, string> = {
  shaker: 'a Shaker',
  extraCan: 'an Extra Can',
  iceCube: 'an Ice Cube',
  cube: 'a Surprise Cube',
  coffee: 'a Coffee Bean',
  wax: 'Honeycomb Wax',
  glue: 'Glue',
};

/** In the order of `BurstCause`. */
const BURST_CAUSES = [
  ['fuse', 'as its fuse ends'],
  ['chain', 'in a chain'],
  ['foam', 'on live foam'],
  ['hazard', 'on an active hazard'],
  ['ring', 'under the ring'],
] as const;

/** In the order of `Refusal`. */
const REFUSALS = [
  'Glue stops drops',
  'no can is free',
  'the tile already has a can',
  'a kick needs an Ice Cube',
  'there is no can straight ahead',
  'the can has nowhere to go',
  'kicks in different directions cancel',
];

/** "seat 1", "seats 0 and 2" or "nobody". */
export function nameSeats(seats: readonly number[]): string {
  if (seats.length < 2) return seats.length === 0 ? 'nobody' : `seat ${seats[0]}`;
  return `seats ${seats.slice(0, -1).join(', ')} and ${seats[seats.length - 1]}`;
}

export const EVENT_TYPES: Record<FizzEvent['type'], string | null> = {
  death: 'Death',
  chain: 'Chain',
  pickup: 'Pickup',
  suddenDeath: 'Sudden death',
  ...{ roundStart: null, roundEnd: null, drop: null, kick: null, stop: null, burst: null },
  ...{ break: null, spawn: null, destroy: null, close: null, refused: null },
};

export function eventsOf({ board, events }: FizzView): FizzEvent[] {
  return events.records().map((record) => describeEvent(record, board.round + 1));
}

/** `round` counts from 1. */
function describeEvent({ type, tile, seats: mask, first, second }: EventRecord, round: number): FizzEvent {
  const seats = seatsIn(mask);
  const at = pointOf(tile);
  const where = formatTile(tile);
  const who = nameSeats(seats).replace(/^./, (letter) => letter.toUpperCase());
  const verbEnd = seats.length > 1 ? '' : 's';
  const pickup = PICKUP_NAMES[first] as PickupName;

  switch (type) {
    case EventType.RoundStart:
      return { type: 'roundStart', seats, text: `Round ${round} starts.` };
    case EventType.Drop:
      return { type: 'drop', seats, at, can: first, text: `${who} drop${verbEnd} can ${first} at ${where}.` };
    case EventType.Kick: {
      const direction = DIRECTION_NAMES[second];
      const text = `${who} kick${verbEnd} can ${first} ${direction} from ${where}.`;
      return { type: 'kick', seats, at, can: first, direction, text };
    }
    case EventType.Stop:
      return { type: 'stop', seats, at, can: first, text: `Can ${first} stops at ${where}.` };
    case EventType.Burst: {
      const [cause, how] = BURST_CAUSES[second];
      return { type: 'burst', seats, at, can: first, cause, text: `Can ${first} bursts at ${where} ${how}.` };
    }
    case EventType.Chain:
      return {
        type: 'chain',
        seats,
        at,
        can: first,
        by: second,
        text: `Can ${second} sets off can ${first} at ${where}.`,
      };
    case EventType.Break:
      return { type: 'break', seats, at, text: `The block at ${where} breaks.` };
    case EventType.Spawn:
      return { type: 'spawn', seats, at, pickup, text: `The rubble at ${where} reveals ${THINGS[pickup]}.` };
    case EventType.Destroy:
      return { type: 'destroy', seats, at, pickup, text: `At ${where}, ${THINGS[pickup]} is destroyed.` };
    case EventType.Pickup:
    case EventType.CappedPickup: {
      const effect = EFFECT_NAMES[second];
      const capped = type === EventType.CappedPickup;
      const source = first === Pickup.Cube ? ` from ${THINGS.cube}` : '';
      const text = `${who} gets ${THINGS[effect]}${source}${capped ? ', and is already at the cap' : ''}.`;
      return { type: 'pickup', seats, at, pickup, effect, capped, text };
    }
    case EventType.Death: {
      const by = seatsIn(second);
      const cause = first === Fate.Hazard ? 'hazard' : first === Fate.Ring ? 'ring' : 'foam';
      const foam = first === Fate.SelfKill ? 'its own foam' : by.length > 0 ? `foam from ${nameSeats(by)}` : 'foam';
      const killer = { foam, hazard: 'a hazard', ring: 'the ring' }[cause];
      return { type: 'death', seats, at, cause, by, text: `${who} is popped at ${where} by ${killer}.` };
    }
    case EventType.SuddenDeath:
      return { type: 'suddenDeath', seats, text: 'Sudden death: the ring starts to close.' };
    case EventType.Close:
      return { type: 'close', seats, at, text: `The ring closes ${where}.` };
    case EventType.Refused: {
      const action = first < Refusal.NoIceCube ? 'drop' : 'kick';
      const reason = REFUSALS[first];
      return { type: 'refused', seats, at, action, reason, text: `${who} cannot ${action}: ${reason}.` };
    }
    default: {
      const why = first === Ending.Timeout ? 'time has run out' : 'nobody is left';
      const text = seats.length > 0 ? `${who} wins round ${round}.` : `Round ${round} is drawn: ${why}.`;
      return { type: 'roundEnd', seats, ending: ENDING_NAMES[first], text };
    }
  }
}
