import type { Analyst } from '../../../sim/core/analyst.ts';
import { loadAnalyst } from '../../../sim/index.ts';
import { Viewing } from '../match/viewing.ts';
import { loadSource, parseSource } from '../open/sources.ts';

/** A replay under the debugger, with all that does not change while it is open. */
export interface Study {
  readonly source: string;
  readonly title: string;
  /** What to call the replay on disk. */
  readonly fileName: string;
  readonly viewing: Viewing;
  readonly damage: string | undefined;
  readonly analyst: Analyst | undefined;
}

export async function openStudy(source: string): Promise<Study> {
  const { game, replay, damage, title } = await loadSource(source);
  const [viewing, analyst] = await Promise.all([Viewing.open(replay), loadAnalyst(game)]);
  const origin = parseSource(source);
  const stem = origin.kind === 'run' ? `${origin.runId}-match-${origin.index}` : title.replace(/\.json$/i, '');
  return { source, title, fileName: `${stem}.json`, viewing, damage, analyst };
}
