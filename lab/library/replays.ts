import { z } from 'zod';
import type { Frame } from '../../sim/core/game.ts';
import { parseReplay, type Replay } from '../../sim/core/replay/format.ts';
import { Script } from '../../sim/core/replay/script.ts';
import { verifyReplay as verifyUnder, type Verdict } from '../../sim/core/replay/verify.ts';
import { parseWith } from '../../sim/core/schema.ts';
import { loadGame } from '../../sim/index.ts';
import { readReplay as openFile, writeReplay as writeFile } from '../files/replay-file.ts';
import type { OpenReplay } from '../files/replay-text.ts';
import { replayOf as findInRun } from '../runs/replays.ts';

export type ReplayCheck = Verdict;

const fileSchema = z.object({ path: z.string() });

/** Reads a replay file without playing it. */
export async function readReplay(path: string): Promise<Replay> {
  parseWith(fileSchema, { path });
  return (await openFile(path)).replay;
}

/** It replaces a replay, and no other file. */
export function writeReplay(path: string, replay: Replay): void {
  parseWith(fileSchema, { path });
  parseReplay(replay);
  writeFile(path, replay);
}

/** The replay of one match of a stored run. */
export async function replayOf(folder: string, index: number): Promise<Replay> {
  parseWith(z.object({ folder: z.string(), index: z.int() }), { folder, index });
  return findInRun(folder, index);
}

/** Plays a replay's inputs, and compares what follows with its hashes and its result. */
export async function verifyReplay(replay: Replay): Promise<ReplayCheck> {
  const opened = await open(replay);
  return verifyUnder(opened.game, opened.replay);
}

/** A spectator's frame for every step from 0. Name the game's own type of frame to see all its keys. */
export async function* replayFrames<GameFrame extends Frame = Frame>(replay: Replay): AsyncGenerator<GameFrame> {
  const opened = await open(replay);
  const { game } = opened;
  const script = new Script(game, opened.replay);
  let state = script.start();
  try {
    for (let step = 0; step <= script.steps; step++) {
      if (step > 0) state = script.play(state, step);
      yield game.frame(game.view(state, 'all')) as GameFrame;
    }
  } finally {
    game.dispose?.(state);
  }
}

/** A caller's object may come from anywhere, so it is checked as a file is. */
async function open(raw: Replay): Promise<OpenReplay> {
  const replay = parseReplay(raw);
  return { game: await loadGame(replay.game, replay.rulesVersion), replay };
}
