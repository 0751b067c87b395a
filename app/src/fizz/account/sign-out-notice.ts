import { toast } from '../ui/toast.ts';
import type { NetworkState } from '../net/network-types.ts';
import { save } from '../save/save.ts';
import { t } from './strings/offer.ts';

/** Tells a player who finds a guest in place of their account why. After their own doing, its toast replaces this one. */
export function noticeSignOut(me: NetworkState['me']): void {
  const { wasLinked } = save.get('account');
  if (me === null || wasLinked === (me.isLinked ?? false)) return;
  save.set('account', { wasLinked: !wasLinked });
  if (wasLinked) toast(t.signedOut);
}
