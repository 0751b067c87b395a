import { expect, it } from 'vitest';
import { formatReplay } from '../../../sim/core/replay/format.ts';
import { Script } from '../../../sim/core/replay/script.ts';
import { loadGame } from '../../../sim/index.ts';
import { fizzlab } from '../../cli/cli.testkit.ts';
import { QUICK_RUN, until } from '../../serve/lab.testkit.ts';
import { describeInBrowser } from '../browser.testkit.ts';
import { record } from './fork.testkit.ts';

const MARKUP = '<img src=x onerror=alert(1)>';

describeInBrowser('forking in a browser', (visit) => {
  async function openFork(replay, step, options) {
    const visited = await visit(options);
    const { page, button, pick, download } = visited;
    await page.goto('/fork');
    await pick(button('Choose a replay'), 'report.json', formatReplay(replay));
    await page.getByRole('slider', { name: 'Step' }).fill(String(step));
    await page.waitForURL(new RegExp(`step=${step}$`));

    const stepNow = async () => Number((await page.getByLabel('Step', { exact: true }).innerText()).replace(',', ''));
    /** Downloads the fork, and has the real command verify it. */
    const save = async () => {
      const { name, path, bytes } = await download(button('Download replay'));
      expect(fizzlab('replay', 'verify', path, '--json').json()).toMatchObject([{ ok: true }]);
      return { name, ...JSON.parse(bytes) };
    };
    return { ...visited, stepNow, save };
  }

  async function inputsOf(replay, seat, fromStep) {
    const game = await loadGame('fizz');
    return new Script(game, replay).lanes[seat].slice(fromStep).map((action) => game.actions.format(action));
  }

  it('gives a seat to the keyboard', async () => {
    const original = await record({ bots: ['idle', 'idle'], names: [MARKUP, 'idle'] });
    const { page, errors, button, sees, stepNow, save } = await openFork(original, 20, {
      viewport: { width: 1100, height: 500 },
    });
    const { keyboard } = page;
    expect(await page.getByLabel(`Seat 0 · ${MARKUP}`).inputValue()).toBe('recorded');
    await page.getByLabel('Seat 1').selectOption('keyboard');
    await page.getByLabel('Seat 0').selectOption('keyboard');
    expect(await page.getByLabel('Seat 1').inputValue()).toBe('bot:idle');
    await button('Start paused').click();

    await keyboard.press('.');
    await sees('The same so far');
    await keyboard.down('ArrowRight');
    await keyboard.press('.');
    await keyboard.down('s');
    await keyboard.press('.');
    await keyboard.up('s');
    for (const key of '..,') await keyboard.press(key);
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    await button('One step').click();
    await keyboard.up('ArrowRight');
    await sees('It parts at step 22');
    await sees('Input of seat 0');
    const stepped = await save();
    expect(stepped).toMatchObject({ name: 'report-fork-20.json', players: ['human', 'idle'] });
    expect(await inputsOf(stepped, 0, 20)).toEqual(['wait', 'right', 'down', 'right', 'wait']);

    await button('Try again').click();
    expect(await stepNow()).toBe(20);
    await button('Play').click();
    await until(async () => expect(await stepNow()).toBeGreaterThan(21));
    const scrolled = await page.evaluate(() => scrollY);
    await keyboard.press('Space');
    await keyboard.press('ArrowUp');
    await sees(/human is popped/);
    await sees('idle wins round 1');
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
    await page.getByRole('region', { name: 'Fork', exact: true }).getByText('Round 2 ·').waitFor();
    await button('Pause').click();
    expect((await inputsOf(await save(), 0, 20)).filter((input) => input.includes('drop'))).toHaveLength(1);
    expect(errors).toEqual([]);
  });

  it('takes a pointer on the pad', async () => {
    const { page, button, save } = await openFork(await record(), 20);
    await page.getByLabel('Seat 0').selectOption('keyboard');
    await button('Start paused').click();
    await page.getByRole('button', { name: /^Down\b/ }).hover();
    await page.mouse.down();
    await page.getByRole('button', { name: /^Down\b/, pressed: true }).waitFor();
    await page.keyboard.press('.');
    await page.mouse.move(5, 5);
    await page.mouse.up();
    await page.keyboard.press('.');
    expect(await inputsOf(await save(), 0, 20)).toEqual(['down', 'wait']);
  });

  it('hands a seat to another bot, and keeps the fork through a visit to the debugger', async () => {
    const original = await record({ bots: ['easy', 'hard'] });
    const { page, errors, button, sees, stepNow, save } = await openFork(original, 30);
    await page.getByLabel('Seat 1').selectOption('idle');
    await button('Play on from step 30').click();
    await sees(/It parts at step/);
    await button('Play to the end').click();
    const result = page.getByRole('region', { name: 'Result' });
    await result.getByText('Unfinished').waitFor({ state: 'detached' });
    expect(await result.innerText()).toContain('hard wins');
    const saved = await save();
    expect([saved.players, saved.result.steps]).toEqual([['easy', 'idle'], await stepNow()]);

    await button('Debug').click();
    await page.waitForURL(/\/replays\//);
    await page.getByRole('heading', { name: 'easy vs idle' }).waitFor();
    await page.goBack();
    await sees('Fork at step 30');
    expect(await stepNow()).toBe(saved.result.steps);
    await button('Change the fork').click();
    expect(await page.getByLabel('Seat 1').inputValue()).toBe('bot:idle');
    expect(errors).toEqual([]);
  });

  it('changes a knob on a phone, and compares the fork with the original', async () => {
    const { page, errors, button, sees, save } = await openFork(await record(), 40, {
      viewport: { width: 360, height: 740 },
    });
    const width = () => page.evaluate(() => document.documentElement.scrollWidth);
    await page.getByLabel('Find a knob').fill('fuse');
    await page.getByLabel('fuseSteps').fill('- 1');
    await page.keyboard.press('Enter');
    await sees('must be a whole number from 0 to 1800');
    expect(await width()).toBeLessThanOrEqual(360);
    await page.getByLabel('fuseSteps').fill('45');
    await page.keyboard.press('Enter');
    await sees('Knob fuseSteps');
    expect(await width()).toBeLessThanOrEqual(360);
    expect((await save()).changes).toEqual([{ step: 40, knobs: { fuseSteps: 45 } }]);

    const [step] = (await page.getByText(/It parts at step/).innerText()).match(/\d+/);
    await button('Compare').click();
    await sees(`They part at step ${step}`);
    expect(await width()).toBeLessThanOrEqual(360);
    expect(errors).toEqual([]);
  });

  it("opens a run's match, refuses its last step, and says what is missing", async () => {
    const { lab, page, button, sees } = await visit();
    const id = await lab.start(QUICK_RUN);
    await until(async () => expect((await lab.get(`/api/runs/${id}/matches/0`)).status).toBe(200));
    await page.goto(`/fork?source=run:${id}:0&step=999999`);
    await sees('The match is over here');
    await page.keyboard.press('ArrowLeft');
    await button('Start paused').click();
    await page.keyboard.press('ArrowRight');
    await sees('The same as the original');
    for (const source of ['file:none', 'run:none:0', 'nonsense']) {
      await page.goto(`/fork?source=${source}`);
      await sees('No such replay');
    }
  });
});
