import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { search } from '../../../bots/brimstone/roster.ts';
import { CAMPAIGN, SET } from '../../../sim/brimstone/data/shipped.generated.ts';
import { brimstone } from '../../../sim/brimstone/game.ts';
import { createRandom } from '../../../sim/core/random.ts';
import { verifyReplay } from '../../../sim/core/replay/verify.ts';
import { describeOnPhone, faultsOf, SMALL_PHONE } from '../browser.testkit.ts';
import { Duel } from './battle/duel.ts';

const QUICK = { quick: true, music: false };
const nameOf = (id) => [...SET.cards, ...SET.items].find((one) => one.id === id).name;
const storedIn = (page) => page.evaluate(() => JSON.parse(localStorage['brimstone.save']));
const fixSeed = (page) => page.addInitScript(() => (crypto.getRandomValues = (words) => words.fill(7)));

/** Gives a command as a player would, short of confirming it. */
async function tapOut({ page, button }, { verb, card, item, cards, at, to, target }) {
  const place = (point) =>
    page.getByRole('button', { name: point === 'hero' ? 'Hero: enemy' : `(${point.join(', ')}):` }).tap();
  const held = (id) =>
    page
      .getByRole('group', { name: 'Your hand' })
      .getByRole('button', { name: nameOf(id) })
      .tap();
  if (verb === 'wait') return button('Wait');
  if (verb === 'exchange') await page.getByRole('button', { name: 'Exchange' }).tap();
  for (const id of cards ?? [card ?? item].filter(Boolean)) await held(id);
  for (const point of [to ?? at, target].filter(Boolean)) await place(point);
  return page.locator('.tray .go');
}

describeOnPhone(
  'Brimstone on a phone',
  (visit) => {
    it('a newcomer musters, wins the first encounter by taps, earns its cards, and keeps them', async () => {
      const phone = await visit({ save: { version: 1, settings: QUICK }, viewport: SMALL_PHONE, prepare: fixSeed });
      const { page, button, sees } = phone;
      const faults = await faultsOf(page);
      await button('Play').tap();
      await button('Seer Vesh').tap();
      await button('Pit Reaver').tap();
      expect(await button('Leave 1 out').isDisabled()).toBe(true);
      await button('Gate Warden').tap();
      faults.push(...(await faultsOf(page)));
      await button('Fight').tap();
      await sees('Roll a d20');
      faults.push(...(await faultsOf(page)));
      await button('Got it').tap();

      let attacks = 0;
      for (;;) {
        await page.locator('button:text-is("Hint"):enabled, dialog').first().waitFor();
        if (await page.getByRole('dialog').count()) break;
        // The test sees what the save lets anybody see, and chooses from the player's view.
        const { view, frame } = Duel.resume((await storedIn(page)).duel, {}).moment;
        const command = search.create(createRandom(frame.step)).act(view);
        const confirm = await tapOut(phone, command);
        const isFirstAttack = command.target !== undefined && attacks++ === 0;
        if (isFirstAttack) {
          await sees(/\d+% to hit/);
          faults.push(...(await faultsOf(page)));
        }
        await confirm.tap();
        if (isFirstAttack) await page.getByRole('img', { name: /Last roll: \d+/ }).waitFor();
      }

      await page.getByRole('dialog', { name: 'Victory' }).getByText('Soot Imp').waitFor();
      faults.push(...(await faultsOf(page)));
      const [download] = await Promise.all([page.waitForEvent('download'), button('Save replay').tap()]);
      const replay = JSON.parse(readFileSync(await download.path(), 'utf8'));
      expect([verifyReplay(brimstone, replay).ok, replay.result.winner]).toEqual([true, 0]);
      expect(replay.config.map.sides[0]).toEqual({
        hero: 'seer-vesh',
        cards: CAMPAIGN.starter.filter((id) => id !== 'gate-warden'),
      });

      await page.reload();
      await sees('1 of 8 won · 10 of 28 cards');
      expect([faults, attacks > 0]).toEqual([[], true]);
    });

    it("on a desktop a battle takes the keyboard and `play`'s knobs, outlasts a reload, and is lost on time", async () => {
      const { page, button, sees } = await visit({
        save: { version: 1, settings: QUICK, progress: { won: 1, knowsRules: true } },
        launch: { knobs: { clockSeconds: 60 } },
        prepare: async (opened) => (await opened.clock.install(), fixSeed(opened)),
        ...{ viewport: { width: 1280, height: 720 }, isMobile: false, hasTouch: false },
      });
      for (const name of ['Play', 'Fight', 'Hint', 'Deploy'])
        await button(name).and(page.locator(':enabled')).press('Enter');
      await page.getByRole('list', { name: 'Battle log' }).getByText('enters the arena').first().waitFor();
      await page.keyboard.press('Escape');
      await button('Settings').click();
      const faults = await faultsOf(page);
      const { commands } = (await storedIn(page)).duel;
      expect(commands[0]).toMatch(/^deploy .* in \d+ms$/);

      await page.reload();
      await button('Resume the battle').click();
      await button('Hint').click();
      faults.push(...(await faultsOf(page)));
      expect((await storedIn(page)).duel.commands.slice(0, commands.length)).toEqual(commands);
      for (let half = 0; half < 125; half++) await page.clock.fastForward(500);
      await sees('Your clock ran out');
      await button('Try again').click();
      await sees('Your loadout');
      expect([faults, (await storedIn(page)).progress.won]).toEqual([[], 1]);
    });
  },
  'brimstone',
);
