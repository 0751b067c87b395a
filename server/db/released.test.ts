import { readFileSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import pg from 'pg';
import { describe, expect, it } from 'vitest';
import { RELEASES } from '../../lab/released.testkit.ts';
import { everyRow } from '../accounts/lifetime.testkit.ts';
import { answersTo, duringServer } from '../backup.testkit.ts';
import { expectBalanced } from '../economy/economy.testkit.ts';
import { API } from '../protocol/http.ts';
import { emptyDump } from '../server.testkit.ts';
import { newPostgresUrl } from './databases.testkit.ts';
import { findPostgres } from './postgres.testkit.ts';

/** These hold only what expires within days, which the server clears away. */
const PASSING = ['challenges', 'revoked_passes'];

describe.each(RELEASES)('the database of release $name', ({ at }) => {
  const dump = readFileSync(at('database/dump.sql'), 'utf8');
  const { postgresMajor, device, rows, answers } = JSON.parse(readFileSync(at('database/expected.json'), 'utf8'));

  const expectWhole = (storage) =>
    duringServer({ ...storage, limits: { replayDays: 36_500 } }, async (server) => {
      const { queries } = server.stores.database;
      const now = await everyRow(queries);
      expect(
        Object.keys(rows).filter((table) => !PASSING.includes(table) && !(now[table]?.length >= rows[table])),
      ).toEqual([]);
      const session = await server.signIn(undefined, device);
      expect(await answersTo(server, session)).toMatchObject(answers);
      const [{ id }] = (await server.call('GET', API.replays, session)).body;
      expect((await server.call('GET', `${API.replays}/${id}`, session)).body.players).toEqual(['Keeper', 'Other']);
      await expectBalanced(queries);
    });

  it('opens whole on PGlite, which can also still read a data folder of that time', async () => {
    const client = await PGlite.create({ loadDataDir: await emptyDump() });
    // PostgreSQL does not open the files of another major version.
    expect(parseInt((await client.query('show server_version')).rows[0].server_version)).toBe(postgresMajor);
    await client.exec(dump);
    const filled = await client.dumpDataDir('none');
    await client.close();
    await expectWhole({ dump: filled });
  });

  it.skipIf(!findPostgres())('opens whole on PostgreSQL', async () => {
    const databaseUrl = await newPostgresUrl();
    const client = new pg.Client(databaseUrl);
    await client.connect();
    await client.query(dump).finally(() => client.end());
    await expectWhole({ databaseUrl });
  });
});
