import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../core/errors.ts';
import { Ground } from './arena.ts';
import { generateArena, RIDGE_DEPTH } from './generator.ts';
import { distanceToSquare, mirror, neighbour, squareTiles, TILE_COUNT, xOf, yOf } from './grid.ts';
import { MAP_CLASSES } from './map-classes.ts';
import { scrapline } from './scrapline.testkit.ts';

const TILES = [...Array(TILE_COUNT).keys()];
const around = (tile) => [0, 1, 2, 3].map((direction) => neighbour(tile, direction)).filter((next) => next >= 0);

function countRegions(tiles) {
  const left = new Set(tiles);
  let regions = 0;
  for (const start of left) {
    regions++;
    const queue = [start];
    left.delete(start);
    for (const tile of queue) for (const next of around(tile)) if (left.delete(next)) queue.push(next);
  }
  return regions;
}

/** What every arena must have, in a form that equals `promised`. */
function survey(map, seed) {
  const { ground, hqs, nodes, docks } = generateArena(scrapline.parseConfig({ seats: 2, map }), seed);
  const open = TILES.filter((tile) => ground[tile] === Ground.Open);
  const energyAt = new Map(nodes.map(({ tile, full }) => [tile, full]));
  return {
    isSymmetric: TILES.every(
      (tile) => ground[tile] === ground[mirror(tile)] && energyAt.get(tile) === energyAt.get(mirror(tile)),
    ),
    regions: countRegions(open),
    corridors: countRegions(open.filter((tile) => [RIDGE_DEPTH, RIDGE_DEPTH + 1].includes(xOf(tile) + yOf(tile)))),
    separation: Math.min(...squareTiles(hqs[0]).map((tile) => distanceToSquare(tile, hqs[1]))),
    docks: docks.map(({ length }) => length).join(),
    nodesInTheOpen: nodes.filter(({ tile }) => around(tile).filter((next) => ground[next] === Ground.Open).length === 4)
      .length,
    energy: nodes.reduce((sum, { full }) => sum + full, 0),
  };
}

const promised = ({ corridors, separation, homeRichness, centreRichness }) => ({
  isSymmetric: true,
  regions: 1,
  corridors,
  separation,
  docks: '8,8',
  nodesInTheOpen: 8,
  energy: Math.round(2400 * homeRichness + 2100 * centreRichness),
});

it.each(MAP_CLASSES)('$name is symmetric and connected, with its corridors and its energy, on 1,000 seeds', (map) => {
  const seen = new Set(Array.from({ length: 1000 }, (_, seed) => JSON.stringify(survey(map, String(seed)))));
  expect([...seen].map((text) => JSON.parse(text))).toEqual([promised(map)]);
});

it('so is any class that a file can describe', () => {
  const classes = fc.record({
    name: fc.constant('own'),
    separation: fc.integer({ min: 11, max: 18 }).map((half) => 2 * half),
    corridors: fc.integer({ min: 2, max: 4 }),
    corridorWidth: fc.integer({ min: 1, max: 3 }),
    boulders: fc.integer({ min: 0, max: 20 }),
    homeRichness: fc.constantFrom(0, 0.5, 10),
    centreRichness: fc.constantFrom(0, 2),
  });
  const holds = (map, seed) => void expect(survey({ ...map }, seed)).toEqual(promised(map));
  fc.assert(fc.property(classes, fc.string(), holds), { seed: 1, numRuns: 1000 });
});

it('a seed picks the arena, unless the class names one, and a knob moves nothing', () => {
  const terrainOf = (setup, seed) => generateArena(scrapline.parseConfig({ seats: 2, ...setup }), seed).ground.join('');
  expect(new Set(TILES.slice(0, 100).map((seed) => terrainOf({}, String(seed)))).size).toBe(100);
  expect(terrainOf({ map: { ...MAP_CLASSES[0], seed: '7' } }, 'other')).toBe(terrainOf({}, '7'));
  expect(terrainOf({ knobs: { homeNode: 1 } }, '7')).toBe(terrainOf({}, '7'));
});

describe('a map file', () => {
  const read = (text) => scrapline.parseMap(text, 'a.map');
  const NARROWS = { ...MAP_CLASSES[0], name: 'narrows', corridorWidth: 1, centreRichness: 1.5 };

  it.each([
    'format: 1\nname: narrows\ncorridorWidth: 1\ncentreRichness: 1.5\n',
    '\ufeffFormat = 1\r\n\r\n# mine\r\n  NAME:\t"narrows"  \r\nCorridor width : 1 # thin\r\ncenter_richness=1,5',
    'centre-richness: 150%\rname: narrows\rformat: 1.0\rcorridor\u00a0width: 1 // thin',
  ])('is read as people type it (%#)', (text) => expect(read(text)).toEqual(NARROWS));

  it.each([
    ['format: 1\nname: a\ncoridors: 2', /^a.map:3: unknown setting "coridors". Did you mean "corridors"/],
    ['format: 1\nname: a\ncorridors: 5', /^a.map:3: corridors: it must be a whole number from 2 to 4/],
    ['format: 1\nseparation: 25', /^a.map:2: separation: it must be even/],
    ['format: 1\nname: a\nName: b', /^a.map:3: name is given twice/],
    ['format: 2\nwarp: 9', /^a.map:1: this map has format "2", and this Fizzlab reads format 1/],
    ['format: 1', /^a.map: it has no name/],
    ['name: a', /^a.map: a Scrapline map starts with "format: 1"/],
    ['#'.repeat(70_000), /at most 64 KB/],
  ])('is refused with the place and the cause (%#)', (text, message) => expect(() => read(text)).toThrow(message));

  it('gives a class that plays, or an input error, whatever it holds', () => {
    const line = fc.tuple(
      fc.constantFrom('name', 'seed', 'boulders', 'separation', 'x', ''),
      fc.oneof(fc.string(), fc.nat(40).map(String)),
    );
    const holds = (lines) => {
      let map;
      try {
        map = read(['format: 1', ...lines.map((parts) => parts.join(':'))].join('\n'));
      } catch (error) {
        return error instanceof InputError && error.message.startsWith('a.map');
      }
      expect(survey(map, '1')).toEqual(promised(map));
    };
    fc.assert(fc.property(fc.array(line, { maxLength: 3 }), holds), { seed: 1, numRuns: 1000 });
  });
});
