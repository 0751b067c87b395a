import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT, fizzlab, scratchFolder } from '../../cli/cli.testkit.ts';
import { createEnvironment } from '../environment.ts';
import { findGymnasium } from './python.testkit.ts';

const python = findGymnasium();

describe.skipIf(!python)('from Python', () => {
  test("the wrapper passes its own tests, with Gymnasium's check_env among them", () => {
    const { status, stderr } = python(['-m', 'unittest', 'discover', '-v', join(import.meta.dirname, 'python/tests')]);
    expect(stderr).toMatch(/test_gymnasium_has_no_complaint.* ok\n/);
    expect(status, stderr).toBe(0);
  });

  test('NumPy reads from a data set exactly what the environment gave', async () => {
    const [file, samples] = [join(scratchFolder(), 'sö.npz'), 333];
    const flags = '--teacher random --opponents idle --max-steps 38 --seed 🥤 --json'.split(' ');
    const printed = fizzlab('dataset', ...flags, '--samples', `${samples}`, '--out', file).json();
    const dump = 'print(json.dumps({k: [v.shape, v.ravel().tolist()] for k, v in numpy.load(sys.argv[1]).items()}))';
    const read = JSON.parse(python(['-c', `import json, sys, numpy; ${dump}`, file], { maxBuffer: 1 << 26 }).stdout);
    const row = (name, index) => {
      const size = read[name][1].length / read[name][0][0];
      return read[name][1].slice(index * size, (index + 1) * size).map(Number);
    };

    const env = await createEnvironment({ teacher: 'random', opponents: ['idle'], maxSteps: 38, seed: '🥤' });
    const endings = [];
    for (let at = 0; at < samples; at++) {
      const stored = (...names) => names.flatMap((name) => row(name, at)).join();
      expect(stored('planes', 'scalars', 'masks', 'actions', 'episodes')).toBe(
        [env.observations, env.masks, env.teacherActions, endings.length].join(),
      );
      env.step(env.teacherActions);
      const ending = env.results[0]?.ending ?? (at === samples - 1 ? 'truncated' : undefined);
      expect(stored('rewards', 'terminated', 'truncated')).toBe(
        [env.rewards, env.terminated, Number(ending === 'truncated')].join(),
      );
      if (ending === undefined) continue;
      expect(['final_planes', 'final_scalars', 'outcomes'].map((name) => row(name, endings.length)).join()).toBe(
        [env.results[0] ? env.finalObservations : env.observations, env.rewards].join(),
      );
      endings.push(ending);
    }
    expect(new Set(endings)).toEqual(new Set(['loss', 'truncated']));
    expect(printed).toMatchObject({ episodes: endings.length, losses: endings.filter((end) => end === 'loss').length });
    expect(JSON.parse(read.fizzlab[1][0])).toMatchObject({ version: 1, spec: env.spec, options: { seed: '🥤' } });
  });

  test("the docs' examples run", () => {
    const cwd = scratchFolder();
    fizzlab('dataset', '--teacher', 'frenzy', '--samples', '500', '--out', join(cwd, 'frenzy.npz'));
    const examples = [...readFileSync(join(ROOT, 'docs/python.md'), 'utf8').matchAll(/```python\n([^]*?)```/g)];
    expect(examples.map(([, code]) => python(['-c', code], { cwd })).map((run) => run.stderr + run.stdout)).toEqual([
      expect.stringMatching(/^(win|draw|loss) after \d+ steps\n$/),
      expect.stringMatching(/^\(64, 14, \d+, \d+\) \d+ episodes\n$/),
      expect.stringMatching(/^500 samples of frenzy, \d+ in rounds that it won\n$/),
    ]);
  });
});
