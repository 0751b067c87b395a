import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { appPages } from '../../../../lab/serve/app-pages.ts';
import { appFolder } from '../../../../lab/serve/web-build.ts';
import { startAppStore } from '../../../../server/billing/apple.testkit.ts';
import { startGooglePlay } from '../../../../server/billing/google.testkit.ts';
import { BILLING_API } from '../../../../server/protocol/billing.ts';
import { PROGRESS_API } from '../../../../server/protocol/progress.ts';
import { startTestServer } from '../../../../server/server.testkit.ts';
import { writeTuning } from '../../../../server/store/tuning.ts';
import { describeOnPhone, faultsOf } from '../../browser.testkit.ts';
import { ApiError, request } from '../net/api-request.ts';
import { hasBalance, SHOPPER } from '../progress/journey.testkit.ts';
import { Checkout } from './checkout.ts';
import { formatLocalPrice } from './local-price.ts';
import { newPhone, runOn } from './phone.testkit.ts';
import { SalesBook } from './sales-book.ts';
import { Till } from './till.ts';

const apple = await startAppStore();
const google = await startGooglePlay();
let server;
beforeAll(async () => {
  const billing = { apple: apple.credentials, google: google.credentials };
  server = await startTestServer({ billing, pages: appPages(appFolder('fizz'), { server: 'self' }) });
});
afterAll(() => Promise.all([server, apple, google].map((one) => one.close())));

function newShelf(text?) {
  return { getItem: () => text ?? null, setItem: (_, written) => (text = written) };
}

/** The game on a phone. `start` is a fresh launch, with what the phone and its storage have kept. */
async function install(os) {
  const phone = newPhone(os, os === 'ios' ? apple : google);
  const game = {
    ...{ phone, shelf: newShelf(), session: await server.signIn(), isOnline: true, late: [], sent: 0 },
    cubes: async () => (await server.call('GET', PROGRESS_API.profile, game.session)).body.cubes,
    async start() {
      phone.relaunch();
      game.checkout = new Checkout({
        till: new Till(os === 'ios' ? 'apple' : 'google', phone.plugin),
        book: new SalesBook(game.shelf, 'sales'),
        accountId: () => game.session.account.id,
        onLateCubes: (cubes) => game.late.push(cubes),
        async call(method, path, body) {
          if (!game.isOnline) throw new ApiError('offline', 'no network');
          if (body) game.sent++;
          return (await request(server.address, method, path, { token: game.session.token, body })).value;
        },
      });
      await game.checkout.refresh();
    },
    /** The link breaks while the player pays. */
    async buyCutOff(product) {
      phone.sheet = async () => ((game.isOnline = false), 'pay');
      const ending = await game.checkout.buy(product);
      phone.sheet = async () => 'pay';
      game.isOnline = true;
      return ending;
    },
  };
  await game.start();
  return game;
}

const ended = (outcome, cubes = 0) => ({ outcome, cubes });

describe.each(['ios', 'android'])('a checkout on %s', (os) => {
  it('sells a bundle, finishes the sale, and can sell it again', async () => {
    const { checkout, phone, cubes } = await install(os);
    const [first, second] = await Promise.all([checkout.buy('cubes_1100'), checkout.buy('cubes_1100')]);
    expect([first, second]).toEqual([ended('credited', 1100), null]);
    expect(await checkout.buy('cubes_1100')).toEqual(ended('credited', 1100));
    expect([await cubes(), phone.sales.map(phone.isFinished)]).toEqual([2200, [true, true]]);
  });

  it('finishes no sale before its credit, and sends it at the next start, once', async () => {
    const game = await install(os);
    expect(await game.buyCutOff('cubes_500')).toEqual(ended('delayed'));
    expect([await game.cubes(), game.phone.isFinished(game.phone.sales[0])]).toEqual([0, false]);
    await game.start();
    game.phone.keepsFinished = os === 'ios';
    await game.start();
    expect([await game.cubes(), game.late, game.sent]).toEqual([500, [500], 1]);
  });

  it('keeps a sale for the account that made it', async () => {
    const game = await install(os);
    const buyer = game.session;
    await game.buyCutOff('cubes_500');
    game.session = await server.signIn();
    expect(await game.checkout.restore()).toEqual({ cubes: 0, pending: 0, refusal: 'other_account' });
    await game.checkout.refresh();
    expect([await game.cubes(), game.sent, game.phone.isFinished(game.phone.sales[0])]).toEqual([0, 1, false]);
    game.session = buyer;
    expect(await game.checkout.restore()).toEqual({ cubes: 500, pending: 0, refusal: null });
  });

  it('restores a sale that only the platform remembers', async () => {
    const game = await install(os);
    await game.buyCutOff('cubes_500');
    Object.assign(game, { shelf: newShelf(), isOnline: false });
    game.phone.keepsFinished = os === 'ios';
    await game.start();
    expect(await game.checkout.restore()).toBeNull();
    game.isOnline = true;
    expect(await game.checkout.restore()).toMatchObject({ cubes: 500 });
    expect(await game.checkout.restore()).toMatchObject({ cubes: 0 });
  });

  it('tells a cancelled, a failed and a pending payment apart, and delivers the last when it is approved', async () => {
    const game = await install(os);
    for (const [choice, outcome] of Object.entries({ cancel: 'cancelled', fail: 'failed', pend: 'unpaid' })) {
      game.phone.sheet = async () => choice;
      expect(await game.checkout.buy('cubes_500')).toEqual(ended(outcome));
    }
    await game.checkout.refresh();
    expect(await game.cubes()).toBe(0);
    game.phone.approve();
    await game.checkout.refresh();
    expect([await game.cubes(), game.late]).toEqual([500, [500]]);
  });
});

it('takes no money while the server is away, or once the bundle has changed', async () => {
  const game = await install('ios');
  game.isOnline = false;
  expect(await game.checkout.buy('cubes_500')).toEqual(ended('offline'));
  game.isOnline = true;

  const tune = (economy) =>
    writeTuning(server.stores.database.queries, { economy }).then(() => server.stores.tuning.refresh());
  onTestFinished(() => tune({}));
  await tune({ bundles: ['cubes_500', 'not_in_the_store'].map((product) => ({ product, cubes: 400 })) });
  expect(await game.checkout.buy('cubes_500')).toEqual(ended('changed'));
  expect(game.checkout.bundles.peek()).toMatchObject([{ product: 'cubes_500', cubes: 400, text: '€2.99' }]);
  expect(game.phone.sales).toEqual([]);
});

it('tries again by itself, and announces cubes that the server had from Apple first', async () => {
  const game = await install('ios');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  await game.buyCutOff('cubes_500');
  await server.call('POST', BILLING_API.appleNotices, { body: apple.notice('ONE_TIME_CHARGE', game.phone.sales[0]) });
  vi.advanceTimersByTime(60_000);
  vi.useRealTimers();
  await expect.poll(() => game.late, { timeout: 60_000 }).toEqual([500]);
  expect(await game.cubes()).toBe(500);
});

it("keeps Android's payment sheet connected when the game comes to the foreground meanwhile", async () => {
  const { checkout, phone } = await install('android');
  phone.sheet = () => Promise.race([checkout.refresh(), new Promise((go) => setTimeout(go, 100))]).then(() => 'pay');
  expect(await checkout.buy('cubes_500')).toEqual(ended('credited', 500));
});

it('gets over a call that the plugin never answers', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const till = new Till('google', { ...newPhone('android', google).plugin, getPurchases: () => new Promise(() => {}) });
  const answers = Promise.allSettled([till.sales(), till.prices(['cubes_500'])]);
  await vi.advanceTimersByTimeAsync(20_000);
  expect((await answers).map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
});

it('is not held up by a damaged sale', async () => {
  const game = await install('ios');
  new SalesBook(game.shelf, 'sales').add({ id: '1', receipt: { platform: 'apple' } });
  await game.start();
  await game.buyCutOff('cubes_500');
  await game.start();
  expect(game.late).toEqual([500]);
});

it('opens its book on whatever was stored', () => {
  const stored = fc.record({ version: fc.constant(1), open: fc.jsonValue(), closed: fc.jsonValue() });
  const sale = { id: 'new', receipt: {} };
  fc.assert(
    fc.property(fc.oneof(fc.string(), stored.map(JSON.stringify)), (text) => {
      const shelf = newShelf(text);
      new SalesBook(shelf, 'sales').add(sale);
      expect(new SalesBook(shelf, 'sales').open).toEqual([sale]);
    }),
    { seed: 1 },
  );
});

it("gives a price in cubes in the player's money, at the smallest bundle's rate", () => {
  const bundles = (amount, currency) => [500, 5000].map((cubes) => ({ cubes, amount, currency }));
  expect(formatLocalPrice(800, bundles(2.99, 'EUR'), 'de')).toBe('4,78\u00a0€');
  expect(formatLocalPrice(450, bundles(480, 'JPY'), 'en')).toBe('¥432');
  expect([formatLocalPrice(450, [], 'en'), formatLocalPrice(450, bundles(1, ''), 'en')]).toEqual([null, null]);
});

describeOnPhone('the native app', (visit) => {
  it('shows local prices, sells a bundle, and then asks a guest to link', async () => {
    const phone = newPhone('android', google);
    const { page, button, sees } = await visit({ ...SHOPPER, address: server.address, prepare: runOn(phone) });
    await button('Store').click();
    await sees('about €4.78');
    await button('Buy 1,100 Sugar Cubes for €5.99').click();
    await sees('Thank you!');
    expect(await faultsOf(page)).toEqual([]);
    await button('OK').click();
    await sees('Keep your cubes safe!');
    await hasBalance(page, '1,100');
    expect(phone.sales.map(phone.isFinished)).toEqual([true]);
  });
});
