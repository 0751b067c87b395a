import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { fizzlab, scratchFolder } from './cli/cli.testkit.ts';
import { parseSettings } from './files/settings-text.ts';
import { readTraining } from './learn/progress.ts';
import { RELEASES } from './released.testkit.ts';
import { readTrace } from './replays/trace-file.ts';
import { readSeason } from './season/store.ts';

function json(...args) {
  const result = fizzlab(...args, '--json');
  expect(result.status, result.stderr).toBe(0);
  return result.json();
}

describe.each(RELEASES)('what release $name stored', ({ at }) => {
  /** What that release answered. A later one may add keys. */
  const expected = JSON.parse(readFileSync(at('expected.json'), 'utf8'));
  const copyOf = (run) => {
    const copy = join(scratchFolder(), run);
    cpSync(at('runs', run), copy, { recursive: true });
    return copy;
  };

  it('replays verify, and a trace opens', () => {
    const files = readdirSync(at('replays')).filter((name) => name.endsWith('.json'));
    const verdicts = json('replay', 'verify', ...files.map((name) => at('replays', name)));
    expect(verdicts.map(({ ok }) => ok)).toEqual(files.map(() => true));
    expect(readTrace(at('replays/layerline.json')).steps).toHaveLength(4);
  });

  it.each(['tournament', 'sprt', 'sweep'])('a %s gives the same results, counted afresh', (run) => {
    const copy = copyOf(run);
    rmSync(join(copy, 'summary.json'));
    expect(json('run', 'show', copy)).toMatchObject(expected[run]);
  });

  it('a season and a training open', () => {
    expect(readSeason(at('runs/season'))).toMatchObject(
      JSON.parse(readFileSync(at('runs/season/season.json'), 'utf8')),
    );
    expect(readTraining(copyOf('training'))).toMatchObject(expected.training);
  });

  it('a model, maps and a rules file play the same matches', () => {
    for (const [line, answer] of Object.entries(expected.matches)) {
      const args = line.split(' ').map((word) => word.replace(/^\.\/([^,]*)/, (_, path) => at(path)));
      expect(json('match', ...args), line).toMatchObject(answer);
    }
  });

  it('a scenario, a sweep file and settings mean the same', () => {
    expect(json('scenario', at('inputs/scenario.json'))).toMatchObject([{ ok: true }]);
    const sweep = json(
      'sweep',
      at('inputs/sweep.yaml'),
      '--allow-undecided',
      '--workers',
      '1',
      '--out',
      scratchFolder(),
    );
    expect(sweep).toMatchObject(expected.sweepFile);
    expect(parseSettings(readFileSync(at('inputs/settings.yaml'), 'utf8'), 'settings.yaml').economy.prices.skin).toBe(
      700,
    );
  });
});
