import { playMatch } from '../../core/match.ts';
import { Recorder } from '../../core/replay/record.ts';
import { Script } from '../../core/replay/script.ts';
import { Timeline } from '../../core/replay/timeline.ts';
import { fizz } from '../game.ts';
import { parseInputs } from '../scenario/inputs.ts';

/** One round on a small grid, with a script of inputs for each spawn. Every block drops what `dropWeights` says. */
export function stage(rows, inputs, { dropWeights = [1, 0, 0, 0, 0], pack = null, knobs = {} } = {}) {
  const grid = Array.from({ length: 13 }, (_, y) => (rows[y] ?? '').padEnd(11, '#'));
  const map = { name: 'staged', pack, dropWeights, grid };
  const config = fizz.parseConfig({ seats: inputs.length, rounds: 1, maxSteps: 1500, map, knobs });
  const players = inputs.map((text) => {
    const lane = parseInputs(text, 1500);
    return { act: () => lane.shift() ?? null };
  });
  const recorder = new Recorder(
    fizz,
    config,
    'staged',
    inputs.map((_, seat) => `player ${seat}`),
  );
  const replay = recorder.toReplay(playMatch(fizz, config, 'staged', players, recorder));
  return new Timeline(new Script(fizz, replay));
}
