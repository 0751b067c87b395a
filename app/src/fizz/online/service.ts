// Importing this module signs in. From then on the application follows the network, whichever screen is showing.
import { untrack } from 'svelte';
import { Cell } from '../../core/cell.ts';
import { toast } from '../ui/toast.ts';
import { noticeSignOut } from '../account/sign-out-notice.ts';
import { network as appNetwork } from '../net/app-network.ts';
import type { Network, NetworkState, Outcome } from '../net/network-types.ts';
import { nav } from '../shell/nav.ts';
import { Director } from './director.ts';
import { newsBetween } from './news.ts';
import { ReplayKeeper } from './replay-keeper.ts';
import { reasons } from './strings/reasons.ts';
import { t } from './strings/room.ts';

if (appNetwork === null) throw new Error('The online screens were loaded with no server to talk to.');

export const network: Network = appNetwork;
export const online = new Cell<NetworkState>(network.state);
export const replayKeeper = new ReplayKeeper(network, async (recording) => {
  const { replayShelf } = await import('../replays/shelf.ts');
  return replayShelf.keep(recording);
});

const director = new Director(nav, network);

/** For when the application has come to rest by itself, as it does after the boot or a local match. */
export function catchUp(): void {
  untrack(() => director.follow(network.state));
}

/** Says why, if a command is refused. Gives whether it was carried out. */
export async function attempt(command: Outcome): Promise<boolean> {
  const failure = await command;
  if (failure !== null && failure !== 'cancelled') toast(reasons.failures[failure]);
  return failure === null;
}

// A command given in an effect may answer at once, and that effect must not come to depend on what is read here.
network.subscribe((state) =>
  untrack(() => {
    const before = online.peek();
    // A seat that was lost during a reload has no screen of its own to say so.
    if (state.ended !== null && before.ended === null && before.room === null) toast(reasons.endings[state.ended]);
    const news = newsBetween(before.room, state.room);
    if (news !== null) toast(t.news[news.type]('name' in news ? news.name : ''));
    noticeSignOut(state.me);
    online.set(state);
    replayKeeper.follow(state);
    director.follow(state);
  }),
);

void network.start();
