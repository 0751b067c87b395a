import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CROSSROADS, mapText, withTiles } from '../../../../sim/fizz/maps/map.testkit.ts';
import { fizzlab } from '../../../cli/cli.testkit.ts';
import { until } from '../../../serve/lab.testkit.ts';
import { describeInBrowser } from '../../../web/browser.testkit.ts';

const DESK = { viewport: { width: 1280, height: 800 } };
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Three players fight in the open, while the fourth digs for pickups in peace. */
const ONE_SHELTERED_SPAWN = `
  ###########
  #S.....S..#
  #.#.#.#.#.#
  #.........#
  #.#.#.#.#.#
  #...S.....#
  #########1#
  #111111111#
  #1#1#1#1#1#
  #1111.11..#
  #1#1#1#.#.#
  #111111..S#
  ###########`.split('\n');

async function openEditor(visiting) {
  const { page, button, pick, download } = visiting;
  await page.goto('/maps');
  const tile = (x, y) => page.getByRole('gridcell').nth(11 * y + x);
  return {
    ...visiting,
    tile,
    /** Waits until a tile is described so. */
    shows: (x, y, words) => until(async () => expect(await tile(x, y).getAttribute('aria-label')).toMatch(words)),
    async centreOf(x, y) {
      const box = await tile(x, y).boundingBox();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    },
    brush: (name) => page.getByTitle(`${name} (key`).click(),
    open: (text, name = 'mine.map') => pick(button('Open'), name, text),
    save: () => download(button('Save .map')),
  };
}

describeInBrowser('the map editor', (visit) => {
  it('paints with a mouse and symmetry, undoes whole strokes, and saves a file that passes the check', async () => {
    const { lab, page, errors, button, sees, tile, shows, centreOf, save } = await openEditor(await visit(DESK));
    await sees('The grid has 0 blocks');
    for (const y of [3, 5]) {
      const [from, to] = [await centreOf(3, y), await centreOf(5, y)];
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y);
      await page.mouse.up();
    }
    await sees('Every rule holds');
    await shows(7, 9, 'Block 1 · 9 steps to spare');
    await page.keyboard.press('Control+z');
    await sees('The grid has 10 blocks');
    await button('Redo').click();
    await tile(5, 5).click({ button: 'right' });
    await tile(5, 1).click();
    await page.getByLabel('Name').fill('Two Walls/2');

    const { name, bytes } = await save();
    expect(name).toBe('two_walls_2.map');
    expect(bytes.toString()).toContain('#..11111..#\n#.#.#.#.#.#\n#..11.11..#');
    mkdirSync(join(lab.folder, 'diner'));
    writeFileSync(join(lab.folder, 'diner', name), bytes);
    const checked = fizzlab('map', 'check', join(lab.folder, 'diner', name), '--json');
    expect(checked.json()).toMatchObject([{ errors: [], warnings: [] }]);
    expect(errors).toEqual([]);
  });

  it('paints by keyboard, marks a trap on its tiles, and plays the best attempt in the debugger', async () => {
    const { page, errors, button, sees, shows } = await openEditor(await visit(DESK));
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await page.getByRole('grid').focus();
    await press('Delete');
    await sees('the grid has 0 spawns');
    await press('s', 'ArrowDown', 'ArrowRight', '#', 'Shift+ArrowRight', 'Shift+ArrowRight', 'Shift+ArrowRight');
    await shows(9, 11, 'Spawn');
    await shows(5, 11, '8 steps too late');
    await shows(4, 11, 'breaks rule 16');
    await button('Watch the best attempt').click();
    await sees('runner vs bystander');

    await page.goBack();
    await button('Undo').click();
    await sees('Holds, with 9 steps to spare');
    expect(errors).toEqual([]);
  });

  it('paints under a finger without scrolling, and fits a phone', async () => {
    const { page, errors, tile, shows, centreOf, brush } = await openEditor(await visit(PHONE));
    await brush('Hazard');
    await tile(3, 1).tap();
    await shows(7, 11, 'Hazard');
    const [from, to] = [await centreOf(5, 5), await centreOf(5, 2)];
    const scrolled = await page.evaluate(() => scrollY);
    const screen = await page.context().newCDPSession(page);
    for (const [type, ...touchPoints] of [['touchStart', from], ['touchMove', to], ['touchEnd']]) {
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    for (const y of [2, 3, 4, 5]) await shows(5, 12 - y, 'Hazard');
    expect(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth])).toEqual([scrolled, 360]);
    expect(errors).toEqual([]);
  });

  it("keeps an opened file's comments, and loses no work to a bad file, a fresh start, a reload or a second tab", async () => {
    const { page, errors, button, sees, tile, shows, brush, open, save } = await openEditor(await visit(DESK));
    const textOf = (grid) => `${mapText({ grid, name: '<b>Café</b> ; mine' })}; The end.\n`.replaceAll('\n', '\r\n');
    await open(Buffer.from(`\ufeff${textOf(CROSSROADS)}`, 'utf16le'));
    await shows(4, 1, 'Block 1');
    await brush('Hazard');
    await tile(5, 1).click();
    await open('{"not": "a map"}', 'notes.json');
    await sees('notes.json:1: rule 1:');

    await button('Start from…').click();
    await button('beach_high_tide').click();
    await until(async () => expect(await page.getByLabel('Pack').inputValue()).toBe('beach_kiosk'));
    await page.reload();
    const [other] = await Promise.all([page.waitForEvent('popup'), page.evaluate(() => void window.open('/maps'))]);
    await other.getByRole('button', { name: 'Undo', exact: true }).click();
    await shows(5, 1, 'Hazard');
    await other.close();
    expect((await save()).bytes.toString()).toBe(textOf(withTiles({ '5,1': 'H' })));
    expect(errors).toEqual([]);
  });

  it('finds the favoured spawn with one click, stops and resumes, and knows when the map has changed', async () => {
    const { page, errors, button, sees, tile, open } = await openEditor(await visit(DESK));
    expect(await button('Test the spawns').isDisabled()).toBe(true);
    await open(mapText({ grid: ONE_SHELTERED_SPAWN }));
    await button('Test the spawns').click();
    await tile(1, 1).getByText('wins').waitFor();
    await button('Stop').click();
    await button('Test the spawns').click();
    await button('Stop').click();

    // So plain an edge shows in far fewer matches than the editor asks for.
    await page.route('**/api/sweeps', (route) =>
      route.continue({ postData: { ...route.request().postDataJSON(), matches: 200 } }),
    );
    await button('Test the spawns').click();
    await sees(/The spawn at \(9,11\) wins \d\d%, which is not within 5 points of an even 25%/);
    await page.reload();
    await tile(9, 11)
      .getByText(/wins [3-9]\d%/)
      .waitFor();

    await tile(5, 3).click();
    await sees('The map has changed since this test');
    expect(await page.getByRole('grid').getByText('wins').count()).toBe(0);
    await page.getByRole('link', { name: 'Charts and replays' }).click();
    await page.getByRole('heading', { name: 'Spawn fairness of draft' }).waitFor();
    expect(errors).toEqual([]);
  });
});
