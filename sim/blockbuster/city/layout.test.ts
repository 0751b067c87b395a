import { expect, it } from 'vitest';
import { TABLE } from '../room.ts';
import { inverse, rotate, subtract, vector } from '../vectors.ts';
import { cityNumberOf, layOutCity } from './layout.ts';

const cities = Array.from({ length: 200 }, (_, seed) => layOutCity(cityNumberOf(`${seed}`)));

it('deals six archetypes over four streets, with three landmarks, and differently for each seed', () => {
  for (const { structures } of cities) {
    expect(new Set(structures.map(({ archetype }) => archetype)).size).toBe(6);
    expect(new Set(structures.map(({ street }) => street))).toEqual(new Set([0, 1, 2, 3]));
    expect(structures.filter(({ isLandmark }) => isLandmark)).toHaveLength(3);
  }
  expect(new Set(cities.map(({ structures }) => JSON.stringify(structures))).size).toBe(cities.length);
});

it('makes each structure one tree, in which a joint lies on the faces of both its blocks', () => {
  const beyond = ({ home, turn, size }, point) => {
    const own = rotate(subtract(point, home), inverse(turn));
    return Math.max(...['x', 'y', 'z'].map((axis) => Math.abs(own[axis]) - size[axis] / 2));
  };
  const faults = cities.flatMap(({ blocks, structures }) =>
    blocks.filter((block, index) => {
      const { first } = structures[block.structure];
      if (index === first) return block.parent !== -1;
      const isOnBoth = [block, blocks[block.parent]].every((one) => Math.abs(beyond(one, block.anchor)) < 1e-9);
      return !(block.parent >= first && block.parent < index && block.lever > 0.1 && isOnBoth);
    }),
  );
  expect(faults).toEqual([]);
});

it('keeps every structure on the table and clear of the others, and twists every block its own way', () => {
  for (const { blocks, structures } of cities) {
    const extents = structures.map(({ first, end }) => {
      const corners = blocks
        .slice(first, end)
        .flatMap(({ home, size, turn }) =>
          [-0.5, 0.5].flatMap((x) =>
            [-0.5, 0.5].map((z) => subtract(home, rotate(vector(x * size.x, 0, z * size.z), turn))),
          ),
        );
      return ['x', 'z'].map((axis) => [Math.min, Math.max].map((end) => end(...corners.map((corner) => corner[axis]))));
    });
    const meets = (a, b) => a !== b && a.every(([low, high], axis) => low < b[axis][1] && b[axis][0] < high);
    expect(extents.filter(([x, z]) => -x[0] > TABLE.halfWidth || x[1] > TABLE.halfWidth || z[1] > TABLE.far)).toEqual(
      [],
    );
    expect(extents.filter((a) => extents.some((b) => meets(a, b)))).toEqual([]);
    expect(new Set(blocks.map(({ turn }) => turn.y)).size).toBe(blocks.length);
  }
});
