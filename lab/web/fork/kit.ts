import type { Controls } from '../../../app/boards/core/controls.ts';
import { loadControls } from '../../../app/boards/index.ts';
import type { Bot } from '../../../bots/core/bot.ts';
import { loadRoster } from '../../../bots/index.ts';
import { openSource, type Opened } from '../compare/open.ts';

/** A replay, and whoever could take its seats. */
export interface ForkKit extends Opened {
  readonly bots: readonly Bot[];
  readonly controls: Controls | undefined;
}

export async function loadKit(source: string): Promise<ForkKit> {
  const opened = await openSource(source);
  const { game } = opened.viewing.replay;
  const [{ bots }, controls] = await Promise.all([loadRoster(game), loadControls(game)]);
  return { ...opened, bots, controls };
}

/** Such as `match-3-fork-120.json`. */
export function forkFileName(title: string, step: number): string {
  const stem = title.replace(/\.json$/i, '').match(/[\p{L}\p{N}_]+/gu) ?? [];
  return `${[...stem, 'fork', step].join('-').toLowerCase()}.json`;
}
