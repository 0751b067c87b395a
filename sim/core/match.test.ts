import { expect, it } from 'vitest';
import { fizz } from '../fizz/game.ts';
import { playMatch } from './match.ts';
import { formatReplay, parseReplay } from './replay/format.ts';
import { Recorder } from './replay/record.ts';
import { verifyReplay } from './replay/verify.ts';

it('idles a player that throws, plays on, and keeps the fault in a replay that verifies', () => {
  const config = fizz.parseConfig({ seats: 2, rounds: 1 });
  let calls = 0;
  const broken = {
    act() {
      if (++calls === 5) throw new Error('out of ideas');
      return fizz.actions.parse('left');
    },
  };
  const recorder = new Recorder(fizz, config, 'seed', ['idle', 'broken']);
  const result = playMatch(fizz, config, 'seed', [{ act: () => null }, broken], recorder);

  expect(result.faults).toEqual([{ seat: 1, step: 5, message: 'out of ideas' }]);
  expect(calls).toBe(5);
  expect(result.outcome.rounds).toEqual([{ winner: 1, ending: 'ring', steps: 1411 }]);
  const replay = parseReplay(JSON.parse(formatReplay(recorder.toReplay(result))));
  expect(replay.faults).toEqual(result.faults);
  expect(verifyReplay(fizz, replay)).toEqual({ ok: true, hash: result.hash, lastGoodStep: 1411 });
});
