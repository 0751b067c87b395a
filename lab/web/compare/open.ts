import { Viewing } from '../match/viewing.ts';
import { loadSource } from '../open/sources.ts';

export interface Opened {
  readonly source: string;
  readonly title: string;
  readonly viewing: Viewing;
  /** Why only the start of the file plays. */
  readonly damage: string | undefined;
}

export async function openSource(source: string): Promise<Opened> {
  const { replay, title, damage } = await loadSource(source);
  return { source, title, damage, viewing: await Viewing.open(replay) };
}
