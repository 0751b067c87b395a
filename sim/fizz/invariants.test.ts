import { describe, expect, it } from 'vitest';
import { fizz } from './game.ts';
import { TILE_COUNT, TILE_UNITS, columnOf, rowOf, tilesApart } from './grid.ts';
import { forMatches, frameOf } from './play.testkit.ts';

const TILES = Array.from({ length: TILE_COUNT }, (_, tile) => tile);
const liveCans = (board) => board.cans.slice(0, board.canCount);

/** Calls `faultsOf` with the boards before and after each step of a round, and expects it to find nothing. */
function expectInEveryStep(faultsOf) {
  forMatches(60, ({ config, state, nextInputs }) => {
    const faults = [];
    let before;
    while (fizz.outcome(state) === undefined && faults.length === 0) {
      before = fizz.copy(state, before);
      fizz.step(state, nextInputs());
      if (state.board.round === before.board.round) faults.push(...faultsOf(before.board, state.board, config.knobs));
    }
    expect(faults, `in step ${state.board.step}`).toEqual([]);
  });
}

describe('in every step of any match', () => {
  it('nobody alive stands on a wall, or outside their own tile', () => {
    expectInEveryStep((_, board) =>
      board.chuggers
        .filter(({ alive, tile, offsetX, offsetY }) => {
          return (alive && board.isWall(tile)) || Math.max(Math.abs(offsetX), Math.abs(offsetY)) > TILE_UNITS / 2;
        })
        .map(({ seat }) => seat),
    );
  });

  it('a player moves along one axis, and the dead not at all', () => {
    expectInEveryStep((before, after) =>
      before.chuggers
        .filter(({ seat, alive, x, y }) => {
          const axes = Number(after.chuggers[seat].x !== x) + Number(after.chuggers[seat].y !== y);
          return axes > Number(alive);
        })
        .map(({ seat }) => seat),
    );
  });

  it('no box goes deeper into an obstacle', () => {
    expectInEveryStep((before, after, { boxSize }) => {
      const reach = TILE_UNITS - Math.round(((1 - boxSize) / 2) * TILE_UNITS);
      const depths = ({ x, y }, tile) => [
        reach - Math.abs(x - columnOf(tile) * TILE_UNITS),
        reach - Math.abs(y - rowOf(tile) * TILE_UNITS),
      ];
      return before.chuggers.flatMap((was) => {
        const now = after.chuggers[was.seat];
        const blocks = (tile) =>
          before.isWall(tile) || (before.hasCan(tile) && (before.canAt(tile).walkers & (1 << was.seat)) === 0);
        const isDeeper = (tile) => {
          const [from, to] = [depths(was, tile), depths(now, tile)];
          // A box that passes along the side of an obstacle covers more of it, and is no deeper in.
          const axis = was.x === now.x ? 1 : 0;
          const isAlongside = [columnOf, rowOf][axis](tile) === [columnOf, rowOf][axis](was.tile);
          return Math.min(...to) > 0 && to[axis] > from[axis] && !isAlongside;
        };
        if (was.x === now.x && was.y === now.y) return [];
        const isNear = (tile) => tilesApart(tile, now.tile) <= 2;
        return TILES.filter((tile) => isNear(tile) && blocks(tile) && isDeeper(tile)).map((tile) => ({
          seat: was.seat,
          tile,
        }));
      });
    });
  });

  it('free cans and live cans add up to capacity', () => {
    expectInEveryStep((_, board, { startCans }) =>
      board.chuggers
        .filter(({ seat, extraCans, cansOut }) => {
          const live = liveCans(board).filter(({ owners }) => owners & (1 << seat)).length;
          return live !== cansOut || live > startCans + extraCans;
        })
        .map(({ seat }) => seat),
    );
  });

  it('a tile has at most one can, and knows that it has', () => {
    expectInEveryStep((_, board) => {
      const taken = liveCans(board).map(({ tile }) => tile);
      const marked = TILES.filter((tile) => board.hasCan(tile));
      return taken.sort((one, other) => one - other).join() === marked.join() ? [] : [{ taken, marked }];
    });
  });

  it('no upgrade passes its cap, and Wax and Coffee never meet', () => {
    expectInEveryStep((_, board, { shakerCap, extraCanCap, iceCubeCap }) =>
      board.chuggers
        .filter(({ shakers, extraCans, iceCubes, wax, coffee }) => {
          return shakers > shakerCap || extraCans > extraCanCap || iceCubes > iceCubeCap || (wax > 0 && coffee > 0);
        })
        .map(({ seat }) => seat),
    );
  });
});

describe('any match', () => {
  it('ends within its rounds and two more, and its outcome accounts for every step', () => {
    forMatches(200, ({ config, state, nextInputs }) => {
      const mostSteps = (config.rounds + 2) * (config.knobs.roundSteps + 1);
      let steps = 0;
      for (; steps < mostSteps && fizz.outcome(state) === undefined; steps++) fizz.step(state, nextInputs());

      const { rounds } = fizz.outcome(state);
      expect(rounds.length).toBeLessThanOrEqual(config.rounds + 2);
      expect(rounds.reduce((sum, round) => sum + round.steps, rounds.length - 1)).toBe(steps);
      expect(frameOf(state).step).toBe(steps);
    });
  });

  it('is permuted when its seats and inputs are', () => {
    const ORDERS = { 2: ['10'], 3: ['120', '021'], 4: ['3210', '1230', '2031'] };
    const seen = new Set();

    forMatches(120, ({ config, seed, state, nextInputs }) => {
      // The twin's seat `n` is the original's seat `order[n]`.
      const order = [...ORDERS[config.seats][seed.length % ORDERS[config.seats].length]].map(Number);
      const twin = fizz.start(config, seed);
      const told = (match, rename) =>
        fizz
          .events(fizz.view(match, 'all'))
          .map((event) => ({
            ...{ ...event, text: '', seats: event.seats.map(rename).sort() },
            by: event.type === 'death' ? event.by.map(rename).sort() : event.by,
          }))
          .map((event) => (seen.add(event.type), JSON.stringify(event)))
          .sort();
      const places = (chuggers) => chuggers.map(({ x, y, fate }) => [x, y, fate]);

      while (fizz.outcome(state) === undefined) {
        if (twin.board.step === 0)
          twin.board.chuggers.forEach((one) => (one.tile = state.rules.spawns[order[one.seat]]));
        const inputs = nextInputs();
        fizz.step(state, inputs);
        fizz.step(
          twin,
          order.map((seat) => inputs[seat]),
        );
        if (twin.board.step === 0) continue;
        const ours = [told(state, (seat) => seat), places(order.map((seat) => state.board.chuggers[seat]))];
        const theirs = [told(twin, (seat) => order[seat]), places(twin.board.chuggers)];
        if (String(theirs) !== String(ours)) expect(theirs).toEqual(ours);
      }

      const outcome = fizz.outcome(state);
      const moved = (winner) => (winner === null ? null : order.indexOf(winner));
      expect(fizz.outcome(twin)).toEqual({
        ...outcome,
        winner: moved(outcome.winner),
        places: order.map((seat) => outcome.places[seat]),
        rounds: outcome.rounds.map((round) => ({ ...round, winner: moved(round.winner) })),
      });
    });

    expect([...seen].sort()).toEqual(
      Object.keys(fizz.eventTypes)
        .filter((type) => type !== 'roundStart')
        .sort(),
    );
  });
});
