// Importing this module in the native app opens the checkout, which then sends leftover sales by itself.
import { Capacitor } from '@capacitor/core';
import { untrack } from 'svelte';
import type { Platform } from '../../../../server/protocol/billing.ts';
import { Cell } from '../../core/cell.ts';
import { onForeground } from '../../core/native/lifecycle.ts';
import { deviceShelf } from '../../core/storage/shelf.ts';
import { toast } from '../ui/toast.ts';
import { offerLink } from '../account/link-offer.ts';
import { network } from '../net/app-network.ts';
import type { Network } from '../net/network-types.ts';
import { formatCount } from '../progress/figures.ts';
import { profile } from '../progress/values.ts';
import { KEY_PREFIX } from '../save/format.ts';
import { nav } from '../shell/nav.ts';
import { Checkout } from './checkout.ts';
import { SalesBook } from './sales-book.ts';
import { t } from './strings.ts';
import { Till } from './till.ts';

const PLATFORMS: Readonly<Partial<Record<string, Platform>>> = { ios: 'apple', android: 'google' };

/** Null in a browser, and with no server. */
export const checkout = new Cell<Checkout | null>(null);

export function hasBundles(): boolean {
  return (checkout.get()?.bundles.get().length ?? 0) > 0;
}

/** For cubes that have no dialog to announce them. */
export function welcomeCubes(cubes: number): void {
  // Nothing about money shows over a match.
  if (nav.state !== 'inMatch') toast(t.arrived(formatCount(cubes)));
  offerLink('bundle');
  void profile.refresh();
}

async function open(server: Network, platform: Platform): Promise<void> {
  const { NativePurchases } = await import('@capgo/native-purchases');
  const opened = new Checkout({
    till: new Till(platform, NativePurchases),
    book: new SalesBook(deviceShelf, `${KEY_PREFIX}sales`),
    call: (method, path, body) => server.call(method, path, body),
    accountId: () => server.state.me?.id ?? null,
    onLateCubes: welcomeCubes,
  });
  checkout.set(opened);

  let reachedAs: string | null = null;
  server.subscribe(({ connection, me }) => {
    const before = reachedAs;
    reachedAs = connection === 'online' ? (me?.id ?? null) : null;
    if (reachedAs !== null && reachedAs !== before) untrack(() => void opened.refresh());
  });
  onForeground(() => reachedAs !== null && void opened.refresh());
}

const platform = PLATFORMS[Capacitor.getPlatform()];
if (network !== null && platform !== undefined) void open(network, platform);
