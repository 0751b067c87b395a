import type { Command } from 'commander';
import { InputError, quote, within } from '../../../sim/core/errors.ts';
import type { Game } from '../../../sim/core/game.ts';
import type { KnobValues } from '../../../sim/core/knobs.ts';
import { loadGame } from '../../../sim/index.ts';
import { findKnob } from '../../files/typed-text.ts';
import { parseAxis } from '../../sweeps/input/axis.ts';
import { parsePrecision } from '../../sweeps/input/precision.ts';
import { readSweepFile, readTableFile } from '../../sweeps/input/sweep-file.ts';
import type { SweepDraft } from '../../sweeps/input/sweep-text.ts';
import { parseTargets } from '../../sweeps/input/targets.ts';
import { describeMetrics } from '../../sweeps/metrics.ts';
import type { SweepRequest } from '../../sweeps/types.ts';
import { resolveMap, typedValue } from '../flags.ts';
import type { SweepFlags } from './sweep-flags.ts';

export interface Asked {
  readonly game: Game;
  readonly request: SweepRequest;
  /** By map, the file that it came from, unless it is shipped. */
  readonly mapFiles: readonly (string | undefined)[];
}

/** What a file and flags ask for together. A flag replaces the file's key; of knobs, it replaces the one that it names. */
export async function readRequest(file: string | undefined, command: Command): Promise<Asked> {
  const flags = command.opts<SweepFlags>();
  const paths = new Map<unknown, string>();
  const openMap = (game: Game, idOrFile: string): unknown => {
    const map = resolveMap(game, idOrFile);
    if (map !== idOrFile) paths.set(map, idOrFile);
    return map;
  };
  const draft: SweepDraft =
    file === undefined ? { game: flags.game } : await readSweepFile(file, typedValue(command, 'game'), openMap);
  const game = await loadGame(draft.game);
  const metrics = await describeMetrics(game.id, game.seats.max);

  const axes = (flags.knob ?? []).map((text) => within(`--knob ${quote(text)}`, () => parseAxis(text, game.knobs)));
  const lineUps = flags.bots ?? draft.lineUps;
  if (lineUps === undefined) {
    const example = Array(game.seats.max).fill('BOT').join();
    throw new InputError(`name a bot for each seat with --bots ${example}. The games command lists the bots.`);
  }
  const request: SweepRequest = {
    game: game.id,
    title: flags.title ?? draft.title,
    lineUps,
    axes: [...(draft.axes ?? []).filter(({ knob }) => axes.every((axis) => axis.knob !== knob)), ...axes],
    sample: flags.sample ?? draft.sample,
    table: flags.table === undefined ? draft.table : readTableFile(flags.table, game),
    knobs: { ...draft.knobs, ...byOwnNames(flags.set, game) },
    baseline: { ...draft.baseline, ...byOwnNames(flags.baseline, game) },
    maps: flags.map?.map((idOrFile) => openMap(game, idOrFile)) ?? draft.maps,
    rounds: flags.rounds ?? draft.rounds,
    seed: typedValue(command, 'seed') ?? draft.seed ?? flags.seed,
    matches: flags.matches ?? draft.matches,
    precision: readClauses('--precision', flags.precision, (text) => parsePrecision(text, metrics)) ?? draft.precision,
    targets: readClauses('--target', flags.target, (text) => parseTargets(text, metrics)) ?? draft.targets,
  };
  return { game, request, mapFiles: (request.maps ?? []).map((map) => paths.get(map)) };
}

/** These flags take every name that `--knob` does. */
function byOwnNames(values: KnobValues | undefined, { knobs }: Game): KnobValues {
  return Object.fromEntries(Object.entries(values ?? {}).map(([name, value]) => [findKnob(name, knobs).name, value]));
}

/** An empty flag, as an unset variable in a script gives, would otherwise switch a check off. */
function readClauses<T>(
  flag: string,
  texts: readonly string[] | undefined,
  parse: (text: string) => T[],
): T[] | undefined {
  return texts?.flatMap((text) => {
    const clauses = parse(text);
    if (clauses.length === 0) throw new InputError(`${flag} is empty.`);
    return clauses;
  });
}
