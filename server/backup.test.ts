// Backs up and restores as docs/deployment.md says, with that page's own commands.
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sql } from 'drizzle-orm';
import { afterAll, expect, it } from 'vitest';
import { ROOT, scratchFolder } from '../lab/cli/cli.testkit.ts';
import { emailProof, newDevice } from './accounts/accounts.testkit.ts';
import { everyRow, liveALife, quarrel, startOutsideWorld } from './accounts/lifetime.testkit.ts';
import { answersTo, duringServer } from './backup.testkit.ts';
import { newPostgresUrl } from './db/databases.testkit.ts';
import { findPostgres } from './db/postgres.testkit.ts';
import { expectBalanced } from './economy/economy.testkit.ts';
import { BILLING_API } from './protocol/billing.ts';
import { API } from './protocol/http.ts';
import { writeTuning } from './store/tuning.ts';

const page = readFileSync(join(ROOT, 'docs/deployment.md'), 'utf8');
const postgres = findPostgres();
const world = await startOutsideWorld();
afterAll(world.close);

const during = (storage, work) => duringServer({ ...storage, ...world.options }, work);

async function fill(server) {
  const { database, tuning } = server.stores;
  const [player, other] = [await liveALife(server, world, 'Keeper'), await liveALife(server, world, 'Other')];
  await quarrel(server, [player, other]);
  await writeTuning(database.queries, { economy: { prices: { skin: 700 } } });
  await tuning.refresh();
  return { player, rows: await everyRow(database.queries), answers: await answersTo(server, player) };
}

const expectWhole =
  ({ player, rows, answers }) =>
  async (server) => {
    const { queries } = server.stores.database;
    expect(Object.keys(rows).filter((table) => rows[table].length === 0)).toEqual(['maps']);
    expect(await everyRow(queries)).toEqual(rows);
    expect(await answersTo(server, player)).toEqual(answers);
    await expectBalanced(queries);
    await expect(queries.execute(sql`delete from ledger`)).rejects.toMatchObject({ cause: { code: '23001' } });

    const device = await newDevice(server);
    expect(await device.enter(emailProof(player.email))).toMatchObject({ id: player.id });
    expect(await device.ask('POST', BILLING_API.receipts, player.sale.receipt)).toMatchObject({
      outcome: 'credited_before',
    });
  };

it('a copy of the data folder restores whole', async () => {
  const [data, copy] = [scratchFolder(), scratchFolder()];
  const before = await during({ data }, fill);
  cpSync(data, copy, { recursive: true });
  await during({ data: copy }, expectWhole(before));
});

it.skipIf(!postgres)('a dump of a running PostgreSQL restores whole, and a new secret ends tokens only', async () => {
  const [first, second] = [await newPostgresUrl(), await newPostgresUrl()];
  const PATH = `${dirname(realpathSync(postgres))}:${process.env.PATH}`;
  const env = { PATH, DATABASE_URL: first, EMPTY_DATABASE_URL: second };
  const before = await during({ databaseUrl: first }, async (server) => {
    const filled = await fill(server);
    execFileSync('sh', ['-ec', /```sh\n(pg_dump[^`]*)/.exec(page)[1]], { cwd: scratchFolder(), env });
    return filled;
  });
  await during({ databaseUrl: second }, async (server) => {
    await expectWhole(before)(server);
    await server.stores.database.queries.execute(sql.raw(/`(delete from[^`]*)/.exec(page)[1]));
  });

  const { token, secret, id } = before.player;
  await during({ databaseUrl: second }, async (server) => {
    expect((await server.call('GET', API.replays, { token })).status).toBe(401);
    expect((await server.signIn(undefined, secret)).account.id).toBe(id);
  });
});
