import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { CAMPAIGN } from '../../../sim/layerline/campaign.ts';
import { puzzleOf } from '../../../sim/layerline/puzzle.ts';
import { graphOf, shortestOf } from '../../../sim/layerline/solver.ts';
import { BRIEFS } from './generator/briefs.ts';
import { generateBoard } from './generator/generate.ts';
import { layOutGraph } from './page/graph-layout.ts';
import { BOARDS_MODULE, formatBoardsModule } from './shipped-boards.ts';

it("the rules' module holds the boards' files as they are: else run `npm run data`", () => {
  expect(readFileSync(BOARDS_MODULE, 'utf8')).toBe(formatBoardsModule());
});

it('a seed gives the same board, which meets its brief, and another seed another', () => {
  const brief = BRIEFS.find(({ name }) => name === '3-02');
  const [one, again, other] = ['a', 'a', 'b'].map((seed) => generateBoard(brief, seed, []));
  expect(again).toEqual(one);
  expect(other).not.toEqual(one);
  expect([one.shutters.length, shortestOf(puzzleOf(one))]).toEqual([brief.shutters, brief.moves]);
});

it("each state of a board has a place of its own in its graph, and the path is the solver's", () => {
  for (const puzzle of CAMPAIGN.map(puzzleOf)) {
    const { nodes, steps, height } = layOutGraph(puzzle, 600);
    expect(new Set(nodes.map(({ x, y }) => `${x},${y}`)).size).toBe(graphOf(puzzle).size);
    expect(nodes.filter(({ x, y }) => !(x > 0 && x < 600 && y > 0 && y < height))).toEqual([]);
    expect(steps).toHaveLength(shortestOf(puzzle));
  }
});
