import { expect, it } from 'vitest';
import { recordAwkwardMatch } from '../../../share/share.testkit.ts';
import { Viewing } from '../../match/viewing.ts';
import { headline, shorten } from './caption.ts';

it('names the winner of a round and of the match, and nobody for a match that was cut short', async () => {
  const replay = await recordAwkwardMatch();
  const at = (viewing, step) => headline(viewing, viewing.sceneAt(step).frame);
  const viewing = await Viewing.open(replay);
  expect(at(viewing, 1)).toBe('');
  expect(at(viewing, viewing.roundEnds[0])).toMatch(/ wins round 1$/);
  expect(at(viewing, viewing.steps)).toBe(`${replay.players[replay.result.winner]} wins the match`);

  const result = { ...replay.result, winner: null, unfinished: true };
  const cut = await Viewing.open({ ...replay, result, checkpoints: replay.checkpoints.slice(0, 1) });
  expect(at(cut, cut.steps)).toBe('');
});

it('shortens in the middle, by whole characters', () => {
  const within = (length) => (text) => [...text].length <= length;
  expect(shorten('hard #2', within(7))).toBe('hard #2');
  expect(shorten('my-own-bot #2', within(7))).toBe('my-… #2');
  expect(shorten('🥤'.repeat(100_000), within(5))).toBe('🥤🥤…🥤🥤');
  expect(shorten('hard', within(0))).toBe('…');
});
