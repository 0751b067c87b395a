import { join } from 'node:path';
import { InputError } from '../../sim/core/errors.ts';
import { hashText } from '../../sim/core/hash.ts';
import { makeFolder, namesIn } from '../files/disk.ts';
import type { StoredMatch } from '../runs/kind.ts';
import { isClaim, lockFolder } from '../runs/lock.ts';
import { planTournament } from '../runs/plan.ts';
import { openResults } from '../runs/store.ts';
import type { Plan } from '../runs/types.ts';
import { describeBreach, drawCharter, type Drawn, type SeasonRequest } from './charter.ts';
import { exchangeBetween, formDivisions, nextDivisions } from './promotion.ts';
import { hasSeason, readSeason, SEASON_HEAD, writeSeason } from './store.ts';
import { pace, tabulate } from './table.ts';
import type { Charter, Entry, Row, Season, Stage } from './types.ts';

export interface SeasonOptions {
  /** Left out: one under `root` that is named for the charter. */
  readonly folder?: string;
  readonly root: string;
  /** Plays what is left of a stage's run. False if it was stopped. */
  readonly play: (plan: Plan, folder: string, title: string) => Promise<boolean>;
}

class Stopped extends Error {}

/** Plays a season, or what is left of it. Undefined if it was stopped, which keeps all that is done. */
export async function playSeason(
  request: SeasonRequest,
  options: SeasonOptions,
): Promise<{ folder: string; season: Season } | undefined> {
  const drawn = await drawCharter(request);
  const { charter } = drawn;
  const folder =
    options.folder ?? join(options.root, `${charter.game}-season-${hashText(JSON.stringify(charter)).slice(0, 12)}`);
  checkFolder(folder, charter);
  makeFolder(folder);
  const release = await lockFolder(folder);
  try {
    return { folder, season: await new Organiser(request, drawn, folder, options.play).run() };
  } catch (error) {
    if (error instanceof Stopped) return undefined;
    throw error;
  } finally {
    release();
  }
}

function checkFolder(folder: string, charter: Charter): void {
  if (!hasSeason(folder)) {
    if (namesIn(folder).every((name) => isClaim(name) || name === '.DS_Store')) return;
    throw new InputError(`${folder}: this folder is not empty, and holds no season. Choose another.`);
  }
  const breach = describeBreach(readSeason(folder), charter);
  if (breach === undefined) return;
  throw new InputError(
    `${folder}: this season's rules and bots were frozen when it began (${breach}). ` +
      'Put them back to go on, or make the change in the next season, with --after and a new --out.',
  );
}

class Organiser {
  private season: Season;
  /** A season that was over stays so on disk while its runs are read again. */
  private readonly wasOver: boolean;

  constructor(
    private readonly request: SeasonRequest,
    private readonly drawn: Drawn,
    private readonly folder: string,
    private readonly play: SeasonOptions['play'],
  ) {
    this.season = { ...SEASON_HEAD, ...drawn.charter, entries: [], divisions: [], playOffs: [], next: null };
    this.wasOver = hasSeason(folder) && readSeason(folder).next !== null;
  }

  async run(): Promise<Season> {
    this.record({});
    const ranking = [...this.season.returning, ...(await this.admitNewcomers())];
    if (ranking.length >= 2) for (const names of formDivisions(ranking)) await this.playDivision(names);
    const tables = this.season.divisions.map(({ rows }) => rows.map(({ name }) => name));
    for (let upper = 0; upper + 1 < tables.length; upper++) await this.playOff(upper, tables);

    const winners = this.season.playOffs.map(({ winner }) => winner);
    // A lone bot has nobody to play, and keeps its place for next season.
    const next = tables.length > 0 ? nextDivisions(tables, winners) : [ranking].filter(({ length }) => length > 0);
    this.record({ next });
    return this.season;
  }

  /** Gives those who won more than they lost, the best first. */
  private async admitNewcomers(): Promise<string[]> {
    const { members, returning, gatekeeper } = this.season;
    const rowOf = ({ name, stage }: Entry): Row | undefined => stage?.rows.find((row) => row.name === name);
    for (const [at, { name }] of members.entries()) {
      if (returning.includes(name)) continue;
      const problem = this.drawn.problems.get(name) ?? null;
      const played =
        problem === null
          ? await this.playStage(`entry-${at + 1}`, `${name} v ${gatekeeper}`, 'entry', [name, gatekeeper])
          : null;
      const entry = { name, isAdmitted: false, stage: played?.stage ?? null, problem };
      const { wins = 0, losses = 0 } = rowOf(entry) ?? {};
      this.record({ entries: [...this.season.entries, { ...entry, isAdmitted: wins > losses }] });
    }
    const merits = (entry: Entry): number[] => {
      const row = rowOf(entry);
      return row === undefined ? [-1, -1, 0] : [Number(entry.isAdmitted), pace(row), row.scoreFor - row.scoreAgainst];
    };
    const entries = this.season.entries.toSorted(
      (one, other) =>
        merits(other)
          .map((merit, at) => merit - merits(one)[at])
          .find((gap) => gap !== 0) ?? 0,
    );
    this.record({ entries });
    return entries.filter(({ isAdmitted }) => isAdmitted).map(({ name }) => name);
  }

  private async playDivision(names: readonly string[]): Promise<void> {
    const number = this.season.divisions.length + 1;
    const { stage, matches } = await this.playStage(`division-${number}`, `Division ${number}`, 'league', names);
    const top = stage.rows.slice(0, 2).map(({ name }) => names.indexOf(name));
    const topMatch = matches.findIndex(({ entrants }) => entrants.every((entrant) => top.includes(entrant)));
    this.record({ divisions: [...this.season.divisions, { ...stage, topMatch }] });
  }

  /** The holder is seeded first, and so stays if the two are level on everything. */
  private async playOff(division: number, tables: readonly (readonly string[])[]): Promise<void> {
    const { playOff } = exchangeBetween(tables[division], tables[division + 1]);
    if (playOff === null) return;
    const pair = [playOff.holder, playOff.challenger];
    const { stage } = await this.playStage(
      `play-off-${division + 1}`,
      `Play-off: ${pair.join(' v ')}`,
      'play-off',
      pair,
    );
    this.record({
      playOffs: [...this.season.playOffs, { ...stage, division, ...playOff, winner: stage.rows[0].name }],
    });
  }

  /** Stages of one `round` are played on the same arenas, which are new in each season. */
  private async playStage(
    run: string,
    title: string,
    round: string,
    names: readonly string[],
  ): Promise<{ stage: Stage; matches: StoredMatch[] }> {
    const { game, configs, seed, number, arenas, faultLimit, members } = this.season;
    const planned = await planTournament({
      game,
      bots: names.map((name) => this.request.candidates.find((one) => one.name === name)?.bot ?? name),
      seats: 2,
      maps: configs.map(({ map }) => map),
      knobs: configs[0].knobs,
      seed: `${seed}/${number}/${round}`,
      matches: names.length * (names.length - 1) * configs.length * arenas,
    });
    const plan = { ...planned, entrants: planned.entrants.map((entrant, at) => ({ ...entrant, label: names[at] })) };
    const changed = plan.entrants.find(({ label, version }) =>
      members.some((one) => one.name === label && one.version !== version),
    );
    if (changed) throw new InputError(`${changed.label} has changed since the season began. Put it back to go on.`);

    const folder = join(this.folder, run);
    if (!(await this.play(plan, folder, title))) throw new Stopped();
    const matches: StoredMatch[] = [];
    await openResults(folder, plan).stream((match) => void matches.push(match));
    return { stage: { run, ...tabulate(names, matches, faultLimit) }, matches };
  }

  private record(news: Partial<Season>): void {
    this.season = { ...this.season, ...news };
    if (!this.wasOver || this.season.next !== null) writeSeason(this.folder, this.season);
  }
}
