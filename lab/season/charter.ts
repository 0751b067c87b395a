import { InputError } from '../../sim/core/errors.ts';
import type { Game } from '../../sim/core/game.ts';
import type { KnobValues } from '../../sim/core/knobs.ts';
import { loadContestants } from '../runs/contestants.ts';
import { makeConfigs } from '../runs/plan-parts.ts';
import { firstDifference } from '../runs/plan-format.ts';
import { checkCandidates, type Candidate } from './members.ts';
import type { Charter, Member, Season } from './types.ts';

export interface SeasonRequest {
  readonly game: Game;
  readonly gatekeeper: string;
  readonly scoreName: string;
  readonly candidates: readonly Candidate[];
  /** The finished season that this one follows. Its rules and maps carry over, but for those given here. */
  readonly previous?: Season;
  readonly knobs?: KnobValues;
  readonly maps?: readonly unknown[];
  readonly arenas: number;
  readonly faultLimit: number;
  readonly seed: string;
}

export interface Drawn {
  readonly charter: Charter;
  /** By name: why a bot could not be read. It is turned away, and the season goes on. */
  readonly problems: ReadonlyMap<string, string>;
}

export async function drawCharter(request: SeasonRequest): Promise<Drawn> {
  const { game, gatekeeper, candidates, previous, arenas, faultLimit, seed } = request;
  checkCandidates(candidates, gatekeeper);
  if (previous?.next === null)
    throw new InputError(`season ${previous.number} is not over. Run its command again first.`);
  const knobs = { ...previous?.configs[0].knobs, ...request.knobs };
  const configs = makeConfigs(game, { seats: 2, knobs }, request.maps ?? previous?.configs.map(({ map }) => map) ?? []);

  const problems = new Map<string, string>();
  const members: Member[] = [];
  for (const { name, bot } of candidates) {
    try {
      members.push({ name, version: (await loadContestants(game, [bot]))[0].version });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      members.push({ name, version: null });
      problems.set(name, error.message);
    }
  }
  const isBack = (name: string): boolean => members.some((member) => member.name === name && member.version !== null);
  const rules = { rulesVersion: game.rulesVersion, configs };
  const charter: Charter = {
    number: (previous?.number ?? 0) + 1,
    game: game.id,
    seed,
    gatekeeper,
    scoreName: request.scoreName,
    ...rules,
    arenas,
    faultLimit,
    members,
    returning: previous?.next.flat().filter(isBack) ?? [],
    changes: previous === undefined ? [] : describeChanges(previous, rules),
  };
  return { charter, problems };
}

type Rules = Pick<Charter, 'rulesVersion' | 'configs'>;

function describeChanges(before: Rules, now: Rules): string[] {
  const [old, knobs] = [before.configs[0].knobs, now.configs[0].knobs];
  const mapsOf = ({ configs }: Rules): string => JSON.stringify(configs.map(({ map }) => map));
  return [
    ...(before.rulesVersion === now.rulesVersion
      ? []
      : [`The rules are version ${now.rulesVersion}, and were ${before.rulesVersion}.`]),
    ...Object.keys(knobs)
      .filter((name) => knobs[name] !== old[name])
      .map((name) => `${name} is ${knobs[name]}, and was ${old[name]}.`),
    ...(mapsOf(before) === mapsOf(now) ? [] : [`The maps are ${now.configs.map(({ map }) => map.name).join(', ')}.`]),
  ];
}

/** The first way in which `wanted` is not the `stored` charter, in words; undefined if they are the same. */
export function describeBreach(stored: Charter, wanted: Charter): string | undefined {
  const outline = (charter: Charter): object => ({
    season: charter.number,
    game: charter.game,
    'rules version': charter.rulesVersion,
    ...charter.configs[0].knobs,
    maps: charter.configs.map(({ map }) => map.name).join(),
    ...Object.fromEntries(charter.configs.map(({ map }, at) => [`on map ${at + 1} (${map.name}),`, map])),
    bots: charter.members.map(({ name }) => name).join(),
    ...Object.fromEntries(charter.members.map(({ name, version }) => [`the version of bot ${name}`, version])),
    'returning bots': charter.returning.join(),
    arenas: charter.arenas,
    'fault limit': charter.faultLimit,
    seed: charter.seed,
  });
  return firstDifference(outline(stored), outline(wanted), '');
}
