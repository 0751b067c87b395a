import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parseRules } from '../../files/rules-text.ts';
import { parsePrecision } from '../../sweeps/input/precision.ts';
import { parseSweep } from '../../sweeps/input/sweep-text.ts';
import { parseTargets } from '../../sweeps/input/targets.ts';
import { describeMetrics } from '../../sweeps/metrics.ts';
import { planSweep } from '../../sweeps/plan.ts';
import { ROOT } from '../cli.testkit.ts';
import { commandsOf, openTerminal, readPage } from './sweep-docs.testkit.ts';

/** The long suite runs the commands as they stand, and checks their figures. */
const SHORTCUTS = {
  sweep: '--matches 3 --workers 1',
  tune: '--matches 1 --confirm 2 --sample 3 --workers 1 --write-anyway',
  tournament: '--matches 1 --workers 1',
};

describe("the walk-through's commands run, with fewer matches", () => {
  const run = openTerminal();
  it.each(commandsOf('balance.md'))('$line', ({ line }) => {
    const { status, stdout, stderr } = run(`${line} ${SHORTCUTS[line.split(' ')[1]] ?? ''}`);
    expect(status, stderr).toBe(/^FAILED/m.test(stdout) ? 1 : 0);
    expect(stdout).not.toMatch(/^$|undefined|NaN/);
  });
});

it('the walk-through quotes its files as they are', () => {
  const quoted = [...readPage('balance.md').matchAll(/\]\(\.\.\/([^)]+)\):\n\n```\w+\n([^]*?)^```/gm)];
  expect(quoted).toHaveLength(3);
  for (const [, file, text] of quoted) expect(text).toBe(readFileSync(join(ROOT, file), 'utf8'));
});

it("the reference's examples are read", async () => {
  const page = readPage('sweeps.md');
  const metrics = await describeMetrics('fizz', 4);
  const [sweep, rules] = [...page.matchAll(/^```yaml\n([^]*?)^```/gm)].map(([, text]) => text);
  const plan = await planSweep({ seed: '1', ...(await parseSweep(sweep, 'sweep', { metricsOf: () => metrics })) });
  expect(plan.askedPoints).toBe(2 * 3 * 2 * 2);
  expect((await parseRules(rules, 'rules')).knobs).toEqual({ fuseSteps: 26 });

  const [targets, precisions] = /## Targets and precision([^]*)A precision is([^]*?)\n\n/
    .exec(page)
    .slice(1)
    .map((text) =>
      [...text.matchAll(/`([^`]+)`/g)].flatMap(([, example]) => (example === '%' ? [] : example)).join('\n'),
    );
  expect(parseTargets(targets, metrics)).toHaveLength(9);
  expect(parsePrecision(precisions, metrics)).toHaveLength(3);
});
