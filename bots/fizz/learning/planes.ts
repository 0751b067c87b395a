// The whole board as bytes, for learners that bring a network of their own. docs/learning.md says what each holds.
import { NO_DIRECTION, TILE_COUNT, TILE_UNITS } from '../../../sim/fizz/grid.ts';
import { Pickup, Terrain } from '../../../sim/fizz/kinds.ts';
import type { FizzView } from '../../../sim/fizz/state.ts';
import type { Observer } from '../../core/encoder.ts';
import { NEVER } from '../forecast.ts';
import { Outlook } from './outlook.ts';

export const PLANES = [
  'solid',
  'block',
  'hazard',
  'shaker',
  'extraCan',
  'iceCube',
  'cube',
  'me',
  'rival',
  'canFuse',
  'canRange',
  'canSlide',
  'foam',
  'lethalIn',
] as const;

const OF_A_PLAYER = ['offsetX', 'offsetY', 'facing', 'cansFree', 'range', 'iceCubes', 'wax', 'coffee', 'glue'];
export const SCALARS = ['clock', 'rivals', ...OF_A_PLAYER, ...OF_A_PLAYER.map((name) => `rival.${name}`)];

const startOf = (plane: (typeof PLANES)[number]): number => PLANES.indexOf(plane) * TILE_COUNT;
const SOLID = startOf('solid');
const BLOCK = startOf('block');
const HAZARD = startOf('hazard');
const PICKUPS = startOf('shaker');
const ME = startOf('me');
const RIVAL = startOf('rival');
const CAN_FUSE = startOf('canFuse');
const CAN_RANGE = startOf('canRange');
const CAN_SLIDE = startOf('canSlide');
const FOAM = startOf('foam');
const LETHAL_IN = startOf('lethalIn');
const CLOCK = PLANES.length * TILE_COUNT;
const PLAYERS = CLOCK + SCALARS.indexOf(OF_A_PLAYER[0]);

const MAX_BYTE = 255;

export function planeObserver(): Observer<FizzView> {
  const outlook = new Outlook();
  return {
    observe(view, into, at) {
      outlook.look(view);
      into.fill(0, at, at + CLOCK + SCALARS.length);
      writeTiles(view, outlook, into, at);
      writeCans(view, into, at);
      writePlayers(view, outlook, into, at);
    },
  };
}

function writeTiles({ board }: FizzView, { forecast }: Outlook, into: Uint8Array, at: number): void {
  const now = board.step;
  for (let tile = 0; tile < TILE_COUNT; tile++) {
    const terrain = board.terrainAt(tile);
    if (terrain >= Terrain.Solid) {
      into[at + (terrain === Terrain.Block ? BLOCK : SOLID) + tile] = 1;
      continue;
    }
    if (terrain === Terrain.Hazard) into[at + HAZARD + tile] = 1;
    const pickup = board.pickupAt(tile);
    if (pickup !== Pickup.None) into[at + PICKUPS + (pickup - Pickup.Shaker) * TILE_COUNT + tile] = 1;
    const foamSteps = board.foamUntil(tile) - now;
    if (foamSteps > 0) into[at + FOAM + tile] = Math.min(MAX_BYTE, foamSteps);
    const lethalIn = foamSteps > 0 ? 1 : Math.max(1, forecast.lethalIn(tile, 0));
    if (lethalIn < NEVER) into[at + LETHAL_IN + tile] = Math.min(MAX_BYTE, lethalIn);
  }
}

function writeCans({ board }: FizzView, into: Uint8Array, at: number): void {
  for (let slot = 0; slot < board.canCount; slot++) {
    const { tile, burstStep, range, direction } = board.cans[slot];
    into[at + CAN_FUSE + tile] = Math.min(MAX_BYTE, Math.max(1, burstStep - board.step));
    into[at + CAN_RANGE + tile] = range;
    into[at + CAN_SLIDE + tile] = direction - NO_DIRECTION;
  }
}

function writePlayers(view: FizzView, outlook: Outlook, into: Uint8Array, at: number): void {
  const { board, rules, seat } = view;
  into[at + CLOCK] = Math.floor((MAX_BYTE * board.step) / rules.roundSteps);
  for (let other = 0; other < rules.seats; other++) {
    const { alive, tile } = board.chuggers[other];
    if (!alive) continue;
    into[at + (other === seat ? ME : RIVAL) + tile]++;
    if (other !== seat) into[at + CLOCK + 1]++;
  }
  writePlayer(view, seat, into, at + PLAYERS);
  const rival = outlook.nearestRival();
  if (rival !== undefined) writePlayer(view, rival.seat, into, at + PLAYERS + OF_A_PLAYER.length);
}

function writePlayer({ board, rules }: FizzView, seat: number, into: Uint8Array, at: number): void {
  const chugger = board.chuggers[seat];
  into[at] = Math.round(50 + (100 * chugger.offsetX) / TILE_UNITS);
  into[at + 1] = Math.round(50 + (100 * chugger.offsetY) / TILE_UNITS);
  into[at + 2] = chugger.facing;
  into[at + 3] = rules.cansFreeOf(chugger);
  into[at + 4] = rules.rangeOf(chugger);
  into[at + 5] = chugger.iceCubes;
  into[at + 6] = Math.min(MAX_BYTE, chugger.wax);
  into[at + 7] = Math.min(MAX_BYTE, chugger.coffee);
  into[at + 8] = Math.min(MAX_BYTE, chugger.glue);
}
