// What the plans of every kind of run are built from, and checked by.
import { z } from 'zod';
import { InputError } from '../../sim/core/errors.ts';
import type { Game, GameConfig, Setup } from '../../sim/core/game.ts';
import type { KnobValues } from '../../sim/core/knobs.ts';
import type { Contestant } from './contestants.ts';
import { MAX_ENTRANTS, MAX_MAPS, MAX_MATCHES, type Entrant, type RunPlan } from './types.ts';

export const MAX_SEATS = 4;
const MAX_SEED_LENGTH = 200;

export const seedSchema = z.string().max(MAX_SEED_LENGTH, `it can have at most ${MAX_SEED_LENGTH} characters.`);
export const knobValuesSchema = z.record(z.string(), z.number());

const entrantSchema = z.strictObject({ name: z.string(), label: z.string(), version: z.union([z.int(), z.string()]) });

// Only the game can judge the rest of a config, and it does before any match is played.
const configSchema = z.looseObject({
  seats: z.int(),
  map: z.looseObject({ name: z.string() }),
  knobs: knobValuesSchema,
});

/** The keys of `RunPlan` but its format and version. */
export const runPlanShape = {
  game: z.string(),
  rulesVersion: z.int().min(1),
  seed: seedSchema,
  matches: z.int().min(1).max(MAX_MATCHES),
  entrants: z.array(entrantSchema).max(MAX_ENTRANTS),
  configs: z.array(configSchema).min(1).max(MAX_MAPS),
};

/** Numbers the names that occur more than once. */
export function tellApart(names: readonly string[]): string[] {
  const countIn = (some: readonly string[], name: string): number => some.filter((other) => other === name).length;
  return names.map((name, at) =>
    countIn(names, name) > 1 ? `${name} #${countIn(names.slice(0, at + 1), name)}` : name,
  );
}

export function makeEntrants(contestants: readonly Contestant[]): Entrant[] {
  const labels = tellApart(contestants.map((one) => titleAmong(one, contestants)));
  return contestants.map(({ name, version }, at) => ({ name, label: labels[at], version }));
}

/** Two trainings each have a `latest`, so files of one title are known by their folders. */
function titleAmong({ name, title }: Contestant, all: readonly Contestant[]): string {
  const isShared = all.some((other) => other.title === title && other.name !== name);
  const folder = /^exec:/.test(name) ? undefined : name.split(/[\\/]/).at(-2);
  return isShared && folder ? `${folder}/${title}` : title;
}

export function makeConfigs(game: Game, setup: Setup, maps: readonly unknown[]): GameConfig[] {
  if (maps.length > 0) return maps.map((map) => game.parseConfig({ ...setup, map }));

  // Nobody asked for a shipped map that is too small for the seats, so it is left out. A bad knob fails on them all.
  const refusals: InputError[] = [];
  const configs = game.maps.flatMap((map) => {
    try {
      return [game.parseConfig({ ...setup, map })];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refusals.push(error);
      return [];
    }
  });
  if (configs.length === 0) throw refusals[0];
  return configs;
}

export function mapNamesOf({ configs }: Pick<RunPlan, 'configs'>): string[] {
  return tellApart(configs.map(({ map }) => map.name));
}

/** The rounds, which are null for a game without any, and the knobs that differ from what the maps would play with. */
export function describeSettings(
  { configs }: RunPlan,
  game: Game,
): { rounds: number | null; changedKnobs: KnobValues } {
  const changed = configs.flatMap(({ seats, map, knobs }) => {
    const usual = game.parseConfig({ seats, map }).knobs;
    return Object.entries(knobs).filter(([name, value]) => usual[name] !== value);
  });
  const [first] = configs;
  const rounds = 'rounds' in first && typeof first.rounds === 'number' ? first.rounds : null;
  return { rounds, changedKnobs: Object.fromEntries(changed) };
}

export function outlineEntrants({ entrants }: RunPlan): Record<string, unknown> {
  return {
    bots: entrants.map(({ name }) => name).join(','),
    ...Object.fromEntries(entrants.map(({ label, version }) => [`the version of bot ${label}`, version])),
  };
}

export function outlineMaps({ configs }: RunPlan): Record<string, unknown> {
  return {
    maps: configs.map(({ map }) => map.name).join(','),
    ...Object.fromEntries(configs.map((config, at) => [`on map ${at + 1} (${config.map.name}),`, config])),
  };
}
