import type { Replay } from '../../../sim/core/replay/format.ts';
import { formatSharedPage, playerPath } from '../../share/page.ts';

/** The same bytes that `fizzlab replay html` writes. */
export async function makeSharedPage(replay: Replay): Promise<Blob> {
  const response = await fetch(playerPath(replay.game)).catch(() => undefined);
  if (!response?.ok) throw new Error('the lab did not send the player. Start the lab again, and open this once more.');
  return new Blob([formatSharedPage(await response.text(), replay)], { type: 'text/html' });
}
