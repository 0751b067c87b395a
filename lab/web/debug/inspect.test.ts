import { expect, it } from 'vitest';
import { Fork } from '../../../sim/core/replay/fork.ts';
import { placeBubbles } from './bubbles.ts';
import { changedRows, groupThings, pickAt, rowsOf } from './inspect.ts';
import { dangersAt, thoughtsAt } from './sight.ts';
import { analyst, carelessReplay, studyOf } from './study.testkit.ts';

const { viewing } = await studyOf(carelessReplay());
const things = viewing.board.things(viewing.config, viewing.timeline.frameAt(10));

it('finds the player, the can and the tile under repeated clicks, and then nothing', () => {
  let selected = null;
  const found = Array.from({ length: 4 }, () => (selected = pickAt(things, [1.5, 1.5], selected)));
  expect(found).toEqual(['players[0]', 'cans[1]', 'tiles[1,1]', null]);
  expect(pickAt(things, [4.99, 2], 'players[0]')).toBe('tiles[4,2]');
});

it('can point at nothing that has no fields', () => {
  const fields = viewing.timeline.fieldsAt(10);
  expect(things.filter(({ field }) => rowsOf(field, fields, fields).length === 0)).toEqual([]);
  expect([...groupThings(things)].map(([group, { length }]) => [group, length])).toEqual([
    ['Players', 2],
    ['Cans', 1],
    ['Tiles', 143],
  ]);
});

it("lists one thing's values, with those that came, went and changed", () => {
  const before = { 'cans[1].x': 1, 'cans[1].same': 'a', 'cans[1].gone': 0, 'cans[10].x': 5 };
  const now = { 'cans[1].x': 4 / 3, 'cans[1].same': 'a', 'cans[1].new': 0, 'cans[10].x': 6 };
  expect(rowsOf('cans[1]', before, now)).toEqual([
    { name: 'x', before: '1', now: '1.3333', isChanged: true },
    { name: 'same', before: 'a', now: 'a', isChanged: false },
    { name: 'new', before: null, now: '0', isChanged: true },
    { name: 'gone', before: '0', now: null, isChanged: true },
  ]);
  expect(changedRows(before, now).map(({ name }) => name)).toEqual([
    'cans[1].x',
    'cans[1].gone',
    'cans[10].x',
    'cans[1].new',
  ]);
});

it('counts down to the burst, without disturbing the timeline', () => {
  const fields = viewing.timeline.fieldsAt(30);
  expect(dangersAt(viewing, analyst, 30)).toContainEqual({ at: [1, 1], steps: 5 });
  expect(viewing.timeline.fieldsAt(30)).toEqual(fields);
});

it("draws a fork's frames under the knobs of their own steps", async () => {
  const fork = new Fork(viewing.script, { step: 10, seats: [{ name: 'a' }, { name: 'b' }], knobs: { boxSize: 0.5 } });
  fork.advance();
  const forked = (await studyOf(fork.toReplay())).viewing;
  expect([10, 11].map((step) => forked.sceneAt(step).config.knobs.boxSize)).toEqual([0.7, 0.5]);
});

it('gives the note of the next action, and none for a seat that is out', () => {
  const notes = [
    { step: 1, seat: 0, text: 'early' },
    { step: 11, seat: 0, text: 'late' },
  ];
  const texts = (step) => thoughtsAt(viewing, notes, step).map(({ text }) => text);
  expect([9, 10, 35].map(texts)).toEqual([['early'], ['late'], []]);
});

it('keeps the notes of players in one place apart, and on the board', () => {
  const figures = [0, 1, 2, 3].map((seat) => ({ seat, area: { x: 1, y: 0, width: 1, height: 1 } }));
  const thoughts = figures.map(({ seat }) => ({ seat, text: '' }));
  const rows = placeBubbles(thoughts, figures, { width: 11, height: 13 }).map(({ down }) => down);
  expect(new Set(rows).size).toBe(4);
  expect(Math.min(...rows)).toBeGreaterThan(0);
});
