// Lays the true route in a deep state, and then the false ones that make a rule matter.
import { randomIndex, type Random } from '../../../../sim/core/random.ts';
import type { BoardData } from '../../../../sim/layerline/board.ts';
import { countBits } from '../../../../sim/layerline/puzzle.ts';
import { opposite, type Tile } from '../../../../sim/layerline/tiles.ts';
import { relayDetour, type Brief } from './briefs.ts';
import { BACK, Draft } from './draft.ts';
import { pick, type Layout } from './layout.ts';
import { layRoute, type Errand, type Route } from './router.ts';

const SHUTTER_WORTH = 6;
const CROSSING_WORTH = 30;
const DECOY_TRIES = 6;

/** Boards that may meet the brief: only the solver can tell. With a relay, there is one for each shutter that it may lock. */
export function wireBoards(brief: Brief, layout: Layout, random: Random): BoardData[] {
  const [least, most] = brief.rules.includes('relay')
    ? [brief.moves - relayDetour(brief), brief.moves - 1]
    : [brief.moves, brief.moves + 1];
  const goals = [...layout.depths].filter(([, depth]) => depth >= least && depth <= most);
  const wiring = new Wiring(new Draft(brief, layout), pick(random, goals)[0], random);
  return wiring.layTrueRoutes() && wiring.layFalseRoutes() ? wiring.finish() : [];
}

class Wiring {
  private readonly feeds: Route[] = [];
  /** A bit for each shutter that the true routes run over. */
  private used = 0;
  private crossings = 0;
  /** Its cell. */
  private relay: number | undefined;

  constructor(
    private readonly draft: Draft,
    private readonly goal: number,
    private readonly random: Random,
  ) {}

  private has(rule: Brief['rules'][number]): boolean {
    return this.draft.brief.rules.includes(rule);
  }

  layTrueRoutes(): boolean {
    const { draft, random } = this;
    const surfaces = draft.surfaces(this.goal);
    const routes = 1 + Number(this.has('feeds')) + Number(this.has('splitter'));
    // Each route leaves shutters for those after it.
    const share = Math.ceil(draft.brief.shutters / routes);
    const lay = (begin: Errand['begin'], channel: number): Route | undefined => {
      const mayCross = this.has('bridge');
      const worth = ({ shutters, tiles, crossings }: Route): number => {
        const fresh = countBits(shutters & ~this.used);
        const crossed = this.crossings === 0 && crossings === 1 ? CROSSING_WORTH : 0;
        return fresh === 0 ? 0 : 20 + SHUTTER_WORTH * Math.min(fresh, share + 1) + crossed - tiles.size;
      };
      const route = layRoute(draft, { surfaces, begin, channel, end: 'terminal', mayCross, worth }, random);
      this.used |= route?.shutters ?? 0;
      this.crossings += route?.crossings ?? 0;
      return route;
    };

    for (let channel = 0; channel <= Number(this.has('feeds')); channel++) {
      const free = [...surfaces.keys()].filter((cell) => surfaces[cell] === BACK && !draft.tiles.has(cell));
      const route =
        free.length < 2
          ? undefined
          : lay(() => {
              const port = randomIndex(random, 4);
              return { cell: pick(random, free), port, tile: { kind: 'source', traces: [{ ports: [port], channel }] } };
            }, channel);
      if (route === undefined) return false;
      this.feeds.push(route);
    }
    if (this.has('splitter')) {
      const wires = this.wiresOf(this.feeds[0]);
      const branch =
        wires.length > 0 &&
        lay(() => {
          const [spot, { traces }] = pick(random, wires);
          const port = pick(
            random,
            [0, 1, 2, 3].filter((one) => !traces[0].ports.includes(one)),
          );
          return {
            cell: spot % draft.cellCount,
            port,
            tile: { kind: 'splitter', traces: [{ ports: [...traces[0].ports, port], channel: 0 }] },
          };
        }, 0);
      if (!branch) return false;
    }
    return this.has('bridge') === this.crossings > 0;
  }

  layFalseRoutes(): boolean {
    const { draft, random } = this;
    const change = (route: Route | undefined, to: (tile: Tile) => Tile): boolean => {
      const wires = route === undefined ? [] : this.wiresOf(route);
      const [spot, tile] = wires.length > 0 ? pick(random, wires) : [];
      if (spot !== undefined && tile !== undefined) draft.tiles.set(spot, to(tile));
      return spot !== undefined;
    };
    if (this.has('diode')) {
      const backwards = ({ traces }: Tile): Tile => ({
        kind: 'diode',
        traces: [{ ...traces[0], ports: traces[0].ports.toReversed() }],
      });
      if (
        !change(this.layDecoy('arrival'), backwards) ||
        !change(this.feeds[0], (tile) => ({ ...tile, kind: 'diode' }))
      )
        return false;
    }
    if (this.has('feeds')) {
      const decoy = this.layDecoy('arrival');
      if (decoy === undefined) return false;
      for (const [spot, tile] of decoy.tiles) {
        draft.tiles.set(spot, {
          ...tile,
          traces: tile.traces.map((trace) => ({ ...trace, channel: 1 - trace.channel })),
        });
      }
    }
    if (!this.has('relay')) return true;
    this.relay = this.layDecoy('relay')?.endCell;
    return this.relay !== undefined;
  }

  /** From a source, in a state that differs from the goal. One that arrives is in a state nearer to the start. */
  private layDecoy(end: 'arrival' | 'relay'): Route | undefined {
    const { draft, goal, random } = this;
    const { depths } = draft.layout;
    const isNear = ([faces, depth]: [number, number]): boolean =>
      (end === 'relay' || depth < (depths.get(goal) ?? 0)) &&
      ((faces ^ goal) & this.used) !== 0 &&
      countBits(faces ^ goal) <= 3;
    const states = [...depths].filter(isNear);
    for (let attempt = 0; attempt < DECOY_TRIES && states.length > 0; attempt++) {
      const channel = randomIndex(random, this.feeds.length);
      const { cell, port } = this.feeds[channel].start;
      const worth = ({ tiles }: Route): number => (tiles.size > Number(end === 'relay') ? 9 - tiles.size : 0);
      const surfaces = draft.surfaces(pick(random, states)[0]);
      const route = layRoute(
        draft,
        { surfaces, begin: () => ({ cell, port }), channel, end, mayCross: false, worth },
        random,
      );
      if (route !== undefined) return route;
    }
    return undefined;
  }

  private wiresOf({ tiles }: Route): [number, Tile][] {
    return [...tiles].filter(([spot]) => this.draft.tiles.get(spot)?.kind === 'wire');
  }

  /** A blank face would give itself away, so each gets a trace, if it can one that meets another at its end. */
  finish(): BoardData[] {
    const { draft, random, relay } = this;
    draft.cells.forEach((cells, surface) => {
      if (cells.some((cell) => draft.tiles.has(draft.spot(surface, cell)))) return;
      const edges = cells.flatMap((cell) =>
        [0, 1, 2, 3]
          .filter((port) => draft.beside(cell, port) >= 0 && !cells.includes(draft.beside(cell, port)))
          .map((port) => ({ cell, port })),
      );
      const meets = ({ cell, port }: (typeof edges)[number]): number | undefined =>
        [BACK, ...draft.cells.keys()]
          .filter((other) => other >> 1 !== surface >> 1)
          .flatMap((other) => draft.tiles.get(draft.spot(other, draft.beside(cell, port)))?.traces ?? [])
          .find(({ ports }) => ports.includes(opposite(port)))?.channel;
      const live = edges.filter((edge) => meets(edge) !== undefined);
      const from = pick(random, live.length > 0 ? live : edges);
      const channel = meets(from) ?? 0;
      const turn = pick(
        random,
        [0, 1, 2, 3].filter((port) => cells.includes(draft.beside(from.cell, port))),
      );
      const next = draft.beside(from.cell, turn);
      const exits = edges.filter(({ cell }) => cell === next);
      draft.tiles.set(draft.spot(surface, from.cell), {
        kind: 'wire',
        traces: [{ ports: [from.port, turn], channel }],
      });
      draft.tiles.set(draft.spot(surface, next), {
        kind: 'wire',
        traces: [{ ports: [opposite(turn), exits.length > 0 ? pick(random, exits).port : turn], channel }],
      });
    });
    return relay === undefined
      ? [draft.toBoard()]
      : draft.layout.shutters.map((_, shutter) => draft.toBoard({ shutter, relay }));
  }
}
