import type { Random } from '../../../../sim/core/random.ts';
import { opposite, type Tile } from '../../../../sim/layerline/tiles.ts';
import { BACK, BARE, type Draft } from './draft.ts';

const MAX_CELLS = 22;
const TRIES = 40;
const PORTS = [0, 1, 2, 3];

export interface Errand {
  /** What shows on each cell. */
  readonly surfaces: readonly number[];
  /** Where a try sets out: a cell, the port by which it leaves, and any tile that this takes. */
  readonly begin: () => { readonly cell: number; readonly port: number; readonly tile?: Tile };
  readonly channel: number;
  /** What it ends in: a new fixture, or a terminal that is there. */
  readonly end: 'terminal' | 'relay' | 'arrival';
  readonly mayCross: boolean;
  /** Higher is better. */
  readonly worth: (route: Route) => number;
}

export interface Route {
  readonly start: { readonly cell: number; readonly port: number };
  /** By spot, in the order of the flow. A wire's first port is the one by which power enters. */
  readonly tiles: ReadonlyMap<number, Tile>;
  /** A bit for each shutter that it runs over. */
  readonly shutters: number;
  readonly crossings: number;
  readonly endCell: number;
}

/** The best of some random walks, which it lays on the draft. */
export function layRoute(draft: Draft, errand: Errand, random: Random): Route | undefined {
  let best: Route | undefined;
  let bestWorth = 0;
  const consider = (route: Route): void => {
    const worth = errand.worth(route);
    if (worth > bestWorth) [best, bestWorth] = [{ ...route, tiles: new Map(route.tiles) }, worth];
  };
  for (let attempt = 0; attempt < TRIES; attempt++) walk(draft, errand, random, consider);
  for (const [spot, tile] of best?.tiles ?? []) draft.tiles.set(spot, tile);
  return best;
}

/** Follows the traces that are there, lays new ones where there are none, and offers each place where it could end. */
function walk(draft: Draft, errand: Errand, random: Random, offer: (route: Route) => void): void {
  const { surfaces, channel, end, mayCross } = errand;
  const start = errand.begin();
  const tiles = new Map(start.tile ? [[draft.spot(surfaces[start.cell], start.cell), start.tile]] : []);
  const tileAt = (cell: number): Tile | undefined =>
    tiles.get(draft.spot(surfaces[cell], cell)) ?? draft.tiles.get(draft.spot(surfaces[cell], cell));
  const isAcross = (tile: Tile, port: number): boolean =>
    mayCross && tile.kind === 'wire' && tile.traces[0].ports.every((one) => one % 2 !== port % 2);
  let { cell, port } = start;
  let [shutters, crossings] = [0, 0];

  const appeal = (exit: number): number => {
    const next = draft.beside(cell, exit);
    if (next < 0 || surfaces[next] === BARE) return 0;
    const tile = tileAt(next);
    if (tile === undefined) return surfaces[next] === BACK ? 1 : (shutters >> (surfaces[next] >> 1)) & 1 ? 2 : 6;
    if (isAcross(tile, exit)) return 12;
    return end === 'arrival' && tile.traces.some(({ ports }) => ports.includes(opposite(exit))) ? 20 : 0;
  };

  for (let length = 0; length < MAX_CELLS; length++) {
    cell = draft.beside(cell, port);
    if (cell < 0 || surfaces[cell] === BARE) return;
    const [entry, spot, tile] = [opposite(port), draft.spot(surfaces[cell], cell), tileAt(cell)];
    if (surfaces[cell] !== BACK) shutters |= 1 << (surfaces[cell] >> 1);

    const joined = tile?.traces.find((trace) => trace.channel === channel && trace.ports.includes(entry));
    if (tile !== undefined && joined !== undefined) {
      if (tile.kind === 'terminal' && end === 'arrival') offer({ start, tiles, shutters, crossings, endCell: cell });
      const exits = joined.ports.filter((one) => one !== entry);
      if (end === 'terminal' || exits.length === 0 || (tiles.has(spot) && tile.kind !== 'bridge')) return;
      port = exits[Math.floor(random() * exits.length)];
    } else if (tile !== undefined) {
      if (!isAcross(tile, port)) return;
      tiles.set(spot, { kind: 'bridge', traces: [tile.traces[0], { ports: [entry, port], channel }] });
      crossings++;
    } else {
      if (surfaces[cell] === BACK && end !== 'arrival') {
        offer({
          start,
          tiles: tiles.set(spot, { kind: end, traces: [{ ports: [entry], channel }] }),
          shutters,
          crossings,
          endCell: cell,
        });
        tiles.delete(spot);
      }
      // Going straight on leaves room for a crossing, and is easier to read.
      const weights = PORTS.map((exit) => (exit === entry ? 0 : appeal(exit) * (exit === port ? 1.5 : 1)));
      let roll = random() * weights.reduce((sum, weight) => sum + weight);
      port = weights.findIndex((weight) => (roll -= weight) < 0);
      if (port < 0) return;
      tiles.set(spot, { kind: 'wire', traces: [{ ports: [entry, port], channel }] });
    }
  }
}
