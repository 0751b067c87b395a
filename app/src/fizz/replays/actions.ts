import { shareFile } from '../../core/native/share.ts';
import { toast } from '../ui/toast.ts';
import { openReplay, type ReplaySession } from './replay-session.ts';
import type { KeptReplay } from './shelf.ts';
import { t } from './strings.ts';

/** Tells the player if the replay cannot be shown. */
export function watchReplay(kept: KeptReplay): ReplaySession | null {
  const session = openReplay(kept);
  if (session === null) toast(t.unplayable);
  return session;
}

export function shareReplay({ id, keptAtMs, text }: KeptReplay): void {
  const day = new Date(keptAtMs).toISOString().slice(0, 10);
  shareFile(`fizz-frenzy-${day}-${id.slice(0, 6)}.json`, text).catch(() => toast(t.shareFailed));
}
