import { InputError, messageOf, within } from '../../sim/core/errors.ts';
import type { Game } from '../../sim/core/game.ts';
import { parseReplay, type Replay } from '../../sim/core/replay/format.ts';
import { keepVerified, keepWellFormed, type Salvage } from '../../sim/core/replay/salvage.ts';
import { loadGame } from '../../sim/index.ts';
import { parseJson, salvageJson } from './json.ts';

export interface OpenReplay {
  /** With the rules that the replay was made under. */
  readonly game: Game;
  readonly replay: Replay;
}

/** Reads a replay as it stands, without playing it. `source` names the file in errors. */
export async function openReplay(text: string, source: string): Promise<OpenReplay> {
  const raw = parseJson(text, source);
  return withRules(
    within(source, () => parseReplay(raw)),
    source,
  );
}

export interface SalvagedReplay extends OpenReplay {
  /** What is wrong with the file, and up to which step it is shown. */
  readonly damage?: string;
}

/** Reads as much of a replay as plays true to its hashes. It throws only if none of it does. */
export async function salvageReplay(text: string, source: string): Promise<SalvagedReplay> {
  const { value, damage: badJson } = salvageJson(text, source);
  const { parsed, fault: badShape } = parseWellFormed(value, source, badJson);
  const { game } = await withRules(parsed, source);
  let salvage: Salvage;
  try {
    salvage = within(source, () => keepVerified(game, parsed));
  } catch (error) {
    // The first fault in the file is the cause of all later ones.
    throw badShape === undefined ? error : new InputError(badShape);
  }
  const { replay, problem } = salvage;
  const fault = badShape ?? (problem && `${source}: ${problem}`);
  if (fault === undefined) return { game, replay };
  const [shown, whole] = [replay.result.steps, parsed.result.steps];
  const extent = shown === whole ? 'Every step still plays.' : `It is shown up to step ${shown} of ${whole}.`;
  return { game, replay, damage: `${fault.replace(/\.?$/, '.')} ${extent}` };
}

function parseWellFormed(raw: unknown, source: string, badJson?: string): { parsed: Replay; fault?: string } {
  try {
    return { parsed: within(source, () => parseReplay(raw)), fault: badJson };
  } catch (error) {
    const fault = badJson ?? messageOf(error);
    try {
      return { parsed: parseReplay(keepWellFormed(raw)), fault };
    } catch {
      throw new InputError(fault);
    }
  }
}

async function withRules(replay: Replay, source: string): Promise<OpenReplay> {
  try {
    return { game: await loadGame(replay.game, replay.rulesVersion), replay };
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${source}: ${error.message}`) : error;
  }
}
