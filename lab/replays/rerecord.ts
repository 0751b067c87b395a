import { recordBots } from '../../bots/core/play.ts';
import { botNamed } from '../../bots/core/recall.ts';
import { loadRoster } from '../../bots/index.ts';
import { InputError, quote } from '../../sim/core/errors.ts';
import type { Replay } from '../../sim/core/replay/format.ts';
import { Script } from '../../sim/core/replay/script.ts';
import { recordTrace, type Trace } from '../../sim/core/replay/trace.ts';
import { loadGame } from '../../sim/index.ts';
import { readReplay, writeReplay } from '../files/replay-file.ts';
import { checkReplay, type Check } from './check.ts';
import { readTrace, writeTrace } from './trace-file.ts';

/** What re-recording a golden replay would do. Nothing is written until `saveRerecording`. */
export interface Rerecording {
  readonly check: Check;
  readonly before: Replay;
  /** Only for a replay that no longer plays. */
  readonly after?: Replay;
  /** Only where the one on disk is missing or out of date. */
  readonly trace?: Trace;
}

/** A replay that still plays is left as it is, whatever its bots would do today. Another is played anew by its bots. */
export async function rerecord(file: string): Promise<Rerecording> {
  const opened = await readReplay(file);
  const check = checkReplay(file, opened);
  const before = opened.replay;
  const after = check.ok ? undefined : await playAnew(file, before);
  const replay = after ?? before;
  const trace = recordTrace(new Script(await loadGame(replay.game, replay.rulesVersion), replay));
  const isCurrent = JSON.stringify(trace) === JSON.stringify(readTrace(file));
  return { check, before, after, trace: isCurrent ? undefined : trace };
}

export function saveRerecording({ check, after, trace }: Rerecording): void {
  if (after !== undefined) writeReplay(check.file, after);
  if (trace !== undefined) writeTrace(check.file, trace);
}

async function playAnew(file: string, { game: id, config, seed, players, changes }: Replay): Promise<Replay> {
  if (changes !== undefined) throw new InputError(`${file}: a fork that changes knobs cannot be played anew.`);
  const [game, roster] = await Promise.all([loadGame(id), loadRoster(id)]);
  const bots = players.map((name) => {
    const bot = botNamed(roster.bots, name);
    if (bot === undefined) throw new InputError(`${file}: it cannot be played anew: ${quote(name)} is no built-in bot.`);
    return bot;
  });
  return recordBots({ game, config: game.parseConfig(config), seed, bots }, players).replay;
}
