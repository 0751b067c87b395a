import fc from 'fast-check';
import { makeArena } from './arena.ts';
import { designNamed, DESIGNS } from './designs.ts';
import { scrapline } from './game.ts';
import { tileAt } from './grid.ts';
import { rulesOf } from './rules.ts';
import { NO_REMARK, Rig, startBoard } from './state.ts';

export { scrapline };

/** The tests' own numbers, so that tuning the game moves none of them. Every rig takes one step a tick, a light one two. */
const KNOBS = {
  'light.hitPoints': 50,
  'medium.hitPoints': 100,
  'heavy.hitPoints': 200,
  'light.speed': 2,
  'medium.speed': 1,
  'heavy.speed': 1,
  'blaster.range': 4,
  'lance.range': 3,
};

/**
 * An open board with seat 0's HQ at (1,1), seat 1's at (21,21), an asteroid at (8,2) and a node of 600 at (2,8).
 * Each side's rigs are written as "wasp 10,10", perhaps with "hp=30" or "cargo=20", and get ids from 1.
 */
export function position(first = [], second = [], knobs = {}) {
  const config = scrapline.parseConfig({ seats: 2, knobs: { ...KNOBS, ...knobs } });
  const rules = rulesOf(config);
  const board = startBoard(rules, makeArena(tileAt(1, 1), [tileAt(8, 2)], [{ tile: tileAt(2, 8), full: 600 }]));
  [first, second].forEach((rigs, seat) => {
    for (const text of rigs) {
      const [, name, x, y, more] = /^(.*?) (\d+),(\d+)(.*)$/.exec(text);
      const blueprint = rules.blueprints[designNamed(name).index];
      const rig = new Rig(seat, ++board.sides[seat].rigsBuilt, blueprint, blueprint.cost, tileAt(+x, +y));
      rig.ghostTicks = 0;
      rig.drive = blueprint.drivePerTick;
      rig.hitPoints = Number(/hp=(\d+)/.exec(more)?.[1] ?? rig.hitPoints);
      rig.cargo = Number(/cargo=(\d+)/.exec(more)?.[1] ?? 0);
      board.addRig(rig);
    }
  });
  const state = { board, remarks: [NO_REMARK, NO_REMARK] };
  const frame = (seat = 'all') => scrapline.frame(scrapline.view(state, seat));
  return {
    state,
    board,
    frame,
    /** Plays a tick, and gives its frame. */
    play(one = 'idle', other = 'idle') {
      scrapline.step(
        state,
        [one, other].map((text) => text && scrapline.actions.parse(text)),
      );
      return frame();
    },
  };
}

/** As "0:1 10,10 hp 50". */
export const rigsOf = ({ rigs }) => rigs.map(({ seat, id, x, y, hp }) => `${seat}:${id} ${x},${y} hp ${hp}`);
export const scrapOf = ({ scrap }) => scrap.map(({ x, y, energy }) => `${x},${y} ${energy}`);
export const textsOf = ({ events }, type) => events.filter((event) => event.type === type).map(({ text }) => text);

/** Many rigs on a few tiles between the node and seat 0's HQ, where every rule comes into play. */
export const crowds = fc
  .uniqueArray(fc.tuple(fc.integer({ min: 0, max: 4 }), fc.integer({ min: 3, max: 7 })), {
    selector: String,
    minLength: 6,
    maxLength: 18,
  })
  .chain((tiles) =>
    fc.tuple(
      ...tiles.map((tile) =>
        fc.tuple(fc.constant(tile), fc.constantFrom(...DESIGNS), fc.boolean(), fc.integer({ min: 1, max: 50 })),
      ),
    ),
  )
  .map((rigs) =>
    [true, false].map((side) =>
      rigs
        .filter((rig) => rig[2] === side)
        .map(
          ([tile, { name, modules }, , hp]) =>
            `${name} ${tile}${hp % 2 ? ` hp=${hp}` : ''} cargo=${modules.includes('drill') ? hp % 30 : 0}`,
        ),
    ),
  );

const id = fc.integer({ min: 1, max: 10 });
const path = fc.string({ unit: fc.constantFrom(...'nesw'), minLength: 1, maxLength: 3 });
const order = fc.oneof(
  { weight: 5, arbitrary: path.map((steps) => `move ${steps}`) },
  id.map((target) => `fire ${target}`),
  fc.tuple(fc.integer({ min: 0, max: 4 }), fc.integer({ min: 3, max: 8 })).map((tile) => `mine ${tile}`),
  fc.constantFrom('mine 2,8', 'fire hq', 'dance'),
  id.map((target) => `transfer ${target}`),
  id.map((target) => `repair ${target}`),
);

/** A side's clauses for one tick, sound or not. */
export const clauses = fc
  .tuple(fc.array(order, { minLength: 10, maxLength: 10 }), fc.option(fc.constantFrom(...DESIGNS)))
  .map(([orders, design]) => [
    ...orders.map((one, at) => `${at + 1} ${one}`),
    ...(design ? [`build ${design.name}`] : []),
  ]);

/** All the energy that there is or was, less what the HQs have made. */
export function ledgerOf(board) {
  const sum = (values) => values.reduce((total, value) => total + value, 0);
  const held = board.sides.map(({ bank, rigs }) => bank + sum(rigs.map(({ paid, cargo }) => paid + cargo)));
  return sum([...board.energy]) + sum(held) + board.burnt - 2 * board.tick * board.rules.knobs.trickle;
}
