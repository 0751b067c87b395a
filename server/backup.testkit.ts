import { API } from './protocol/http.ts';
import { LEAGUE_API } from './protocol/leagues.ts';
import { PROGRESS_API } from './protocol/progress.ts';
import { startTestServer } from './server.testkit.ts';

const now = () => new Date('2030-01-02T12:00Z');
const PATHS = [PROGRESS_API.profile, PROGRESS_API.store, LEAGUE_API.league, API.replays, API.blocks];

export async function duringServer(options, work) {
  const server = await startTestServer({ ...options, now });
  await server.stores.leagues.catchUp();
  return work(server).finally(() => server.close());
}

/** All that the server tells a player of what it has stored for them. */
export const answersTo = (server, { token }) =>
  Promise.all(PATHS.map(async (path) => (await server.call('GET', path, { token })).body));
