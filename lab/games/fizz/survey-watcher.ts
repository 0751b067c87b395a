import type { Metric, Outcome } from '../../../sim/core/game.ts';
import type { Survey, SurveyWatcher } from '../../../sim/core/survey.ts';
import { EventType } from '../../../sim/fizz/events.ts';
import { STEPS_PER_SECOND, TILE_COUNT } from '../../../sim/fizz/grid.ts';
import { Effect, EFFECT_NAMES, Fate, FATE_NAMES, NOBODY, Phase, Pickup } from '../../../sim/fizz/kinds.ts';
import type { Board, Chugger } from '../../../sim/fizz/layout.ts';
import type { FizzState } from '../../../sim/fizz/state.ts';
import { sum } from '../../stats/matrix.ts';
import { EARLY_SECONDS } from './survey-metrics.ts';

export const SECONDS_BETWEEN_MARKS = 10;
export const SERIES = [
  { name: 'shakers', label: 'Shakers' },
  { name: 'extraCans', label: 'Extra Cans' },
  { name: 'iceCubes', label: 'Ice Cubes' },
] as const;
export const LAYERS = [
  { name: 'deaths', label: 'Deaths' },
  { name: 'traffic', label: 'Traffic' },
] as const;

const CAPS = ['shakerCap', 'extraCanCap', 'iceCubeCap'] as const;
const MARK_STEPS = SECONDS_BETWEEN_MARKS * STEPS_PER_SECOND;
const EARLY_STEPS = EARLY_SECONDS * STEPS_PER_SECOND;
const NOTED_EVENTS = (1 << EventType.Pickup) | (1 << EventType.CappedPickup) | (1 << EventType.Death);

/** Watches one match for a sweep. Most steps cost it a look at four tiles and one mask. */
export class MatchSurvey implements SurveyWatcher {
  private readonly marks: number[][] = [];
  private readonly deaths = new Int32Array(TILE_COUNT);
  /** How often a player walked onto each tile. */
  private readonly traffic = new Int32Array(TILE_COUNT);
  private readonly byFate = FATE_NAMES.map(() => 0);
  private readonly byEffect = EFFECT_NAMES.map(() => 0);
  private readonly roundsAtCap = CAPS.map(() => 0);
  private readonly firstPickups: number[] = [];
  private readonly firstKills: number[] = [];
  private readonly leads = { total: 0, count: 0 };
  private cubes = 0;
  private tiles: number[] = [];
  private round = { hasPickup: false, hasKill: false, leader: NOBODY };

  onStart(state: FizzState): void {
    this.tiles = state.board.chuggers.map(({ tile }) => tile);
    this.round = { hasPickup: false, hasKill: false, leader: NOBODY };
    this.mark(state.board);
  }

  onStep(state: FizzState): void {
    const { board, events } = state;
    if (events.types & (1 << EventType.RoundStart)) return this.onStart(state);

    const { tiles } = this;
    for (let seat = 0; seat < tiles.length; seat++) {
      const { tile } = board.chuggers[seat];
      if (tile !== tiles[seat]) this.traffic[(tiles[seat] = tile)]++;
    }
    if (events.types & NOTED_EVENTS) this.noteEvents(state);
    if (board.phase !== Phase.Playing) return this.endRound(state);
    if (board.step % MARK_STEPS === 0) this.mark(board);
    if (board.step === EARLY_STEPS) this.round.leader = leaderOf(board);
  }

  finish({ rounds, metrics }: Outcome): Survey {
    const perRound = (total: number): Metric => ({ total, count: rounds.length });
    const ofDeaths = (fate: number): Metric => ({ total: this.byFate[fate], count: sum(this.byFate) });
    return {
      metrics: {
        ...metrics,
        roundSeconds: rounds.map(({ steps }) => steps / STEPS_PER_SECOND),
        firstPickupSeconds: this.firstPickups,
        firstKillSeconds: this.firstKills,
        knockoutRate: ofDeaths(Fate.Knockout),
        hazardDeathRate: ofDeaths(Fate.Hazard),
        ringDeathRate: ofDeaths(Fate.Ring),
        extraCansCollected: perRound(this.byEffect[Effect.ExtraCan]),
        iceCubesCollected: perRound(this.byEffect[Effect.IceCube]),
        cubesOpened: perRound(this.cubes),
        ...Object.fromEntries(CAPS.map((cap, at) => [`${cap}Rate`, perRound(this.roundsAtCap[at])])),
        earlyLeaderWinRate: this.leads,
      },
      marks: this.marks,
      layers: [this.deaths, this.traffic],
    };
  }

  private noteEvents({ board, events }: FizzState): void {
    const { round } = this;
    const seconds = board.step / STEPS_PER_SECOND;
    for (const { type, tile, first, second } of events.records()) {
      if (type === EventType.Death) {
        this.deaths[tile]++;
        this.byFate[first]++;
        if (round.hasKill || (first !== Fate.Knockout && first !== Fate.SelfKill)) continue;
        round.hasKill = true;
        this.firstKills.push(seconds);
      } else if (type === EventType.Pickup || type === EventType.CappedPickup) {
        this.byEffect[second]++;
        if (first === Pickup.Cube) this.cubes++;
        if (!round.hasPickup) this.firstPickups.push(seconds);
        round.hasPickup = true;
      }
    }
  }

  private mark({ step, chuggers }: Board): void {
    const totals = (this.marks[step / MARK_STEPS] ??= [0, ...SERIES.map(() => 0)]);
    for (const chugger of chuggers.filter(({ alive }) => alive)) {
      totals[0]++;
      SERIES.forEach(({ name }, at) => (totals[at + 1] += chugger[name]));
    }
  }

  private endRound({ board, rules }: FizzState): void {
    SERIES.forEach(({ name }, at) => {
      if (board.chuggers.some((chugger) => chugger[name] >= rules.knobs[CAPS[at]])) this.roundsAtCap[at]++;
    });
    const winner = board.winnerOf(board.round);
    if (winner === NOBODY || this.round.leader === NOBODY) return;
    this.leads.count++;
    if (winner === this.round.leader) this.leads.total++;
  }
}

/** The living player who alone has the most upgrades, or `NOBODY`. */
function leaderOf({ chuggers }: Board): number {
  const upgradesOf = (chugger: Chugger): number => sum(SERIES.map(({ name }) => chugger[name]));
  const living = chuggers.filter(({ alive }) => alive);
  const most = Math.max(...living.map(upgradesOf));
  const leaders = living.filter((chugger) => upgradesOf(chugger) === most);
  return leaders.length === 1 ? leaders[0].seat : NOBODY;
}
