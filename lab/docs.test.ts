import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { fizz } from '../sim/fizz/game.ts';
import { parseScenario } from '../sim/fizz/scenario/format.ts';
import { playScenario } from '../sim/fizz/scenario/play.ts';
import { ROOT } from './cli/cli.testkit.ts';
import { describeMetrics } from './sweeps/metrics.ts';

const docs = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
const read = (page) => readFileSync(join(ROOT, page), 'utf8');
const anchorsOf = (page) =>
  [...read(page).matchAll(/^#+ (.*)$/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

it.each(['README.md', ...docs.map((name) => `docs/${name}`)])('every link in %s leads somewhere', (page) => {
  const links = [...read(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)"]+)/g)].map(([, link]) => link);
  const isBroken = (link) => {
    const [path, anchor] = link.split('#');
    const target = path === '' ? page : join(dirname(page), path);
    return !existsSync(join(ROOT, target)) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  };
  expect(links.filter(isBroken)).toEqual([]);
});

it('the README lists every page', () => {
  expect(docs.filter((name) => !read('README.md').includes(`(docs/${name})`))).toEqual([]);
});

it('the rules name every knob and every event', () => {
  const names = [...fizz.knobs.map(({ name }) => name), ...Object.keys(fizz.eventTypes), ...Object.keys(fizz.endings)];
  expect(names.filter((name) => !read('docs/fizz-frenzy.md').includes(`\`${name}\``))).toEqual([]);
});

it("the scenarios page's example holds", () => {
  const scenario = parseScenario(JSON.parse(/```json\n([^`]*)/.exec(read('docs/scenarios.md'))[1]));
  expect([scenario.expect.length, playScenario(scenario, '').failures]).toEqual([2, []]);
});

it('the metrics page names every metric', async () => {
  const names = (await describeMetrics('fizz', 1)).map(({ name }) => name);
  expect(names.filter((name) => !read('docs/metrics.md').includes(`\`${name}\``))).toEqual([]);
});
