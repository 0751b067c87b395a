import type { Outcome } from '../../../sim/core/game.ts';
import { listMetrics, type Survey, type Surveyor, type SurveyWatcher } from '../../../sim/core/survey.ts';
import { Ground } from '../../../sim/scrapline/arena.ts';
import type { ScraplineConfig } from '../../../sim/scrapline/config.ts';
import { usualHq } from '../../../sim/scrapline/generator.ts';
import { mirror, pointOf, SIZE, TICKS_PER_SECOND, TILE_COUNT } from '../../../sim/scrapline/grid.ts';
import type { Happening } from '../../../sim/scrapline/happenings.ts';
import type { Board, ScraplineState } from '../../../sim/scrapline/state.ts';

/** When the leader on energy is named. */
const HALF_TIME = 150;
const TICKS_BETWEEN_MARKS = 30;
const USUAL_TICKS = 220;

export const surveyor: Surveyor<ScraplineConfig> = {
  metrics: listMetrics({
    Pace: [
      ['matchTicks', 'ticks', 'Mean match length', 'Ticks that a match lasts', 'length', 'match length'],
      [
        'firstContactTicks',
        'ticks',
        'Mean time to first contact',
        'The first hit or collision between the sides, or else the end',
        'contact',
        'first contact',
      ],
    ],
    Endings: [
      ['hqKillRate', 'share', 'HQ kills', "Decided matches that end with the loser's HQ destroyed"],
      ['tiebreakRate', 'share', 'Tiebreaks', 'Matches that go to the tiebreaks'],
      ['drawRate', 'share', 'Draws', 'Matches that nobody wins'],
      ['comebackRate', 'share', 'Comebacks', `Decided matches whose winner had collected less by tick ${HALF_TIME}`],
    ],
    Economy: [
      ['energyCollected', 'count', 'Energy collected', 'By a side in a match', 'energy'],
      ['scrapShare', 'share', 'Scrap', 'The share of all mined energy that came from wrecks'],
      ['wrecks', 'count', 'Wrecks', 'Rigs destroyed in a match, on both sides'],
    ],
  }),
  seriesChart: {
    title: 'Energy over time',
    note: 'The mean of the matches that last so long, at three ticks a second.',
  },
  series: [
    { name: 'collected', label: 'Energy that a side has collected' },
    { name: 'ground', label: 'Energy left in nodes and scrap' },
  ],
  secondsBetweenMarks: TICKS_BETWEEN_MARKS / TICKS_PER_SECOND,
  layers: [{ name: 'wrecks', label: 'Wrecks' }],
  usualSteps: ({ knobs }) => Math.min(knobs.ticks, USUAL_TICKS),
  watch: () => new MatchSurvey(),
  // Each seed has asteroids of its own, so a class has only its HQs' usual places to show.
  floorPlan: ({ map }) => ({
    columns: SIZE,
    rows: SIZE,
    cells: Array.from({ length: TILE_COUNT }, () => 'open'),
    spawns: [usualHq(map), mirror(usualHq(map))].map(pointOf),
  }),
  prove: () => [],
};

function isContact({ type, seat, other }: Happening): boolean {
  return type === 'shot' || type === 'hqHit' || (type === 'collision' && other?.seat !== seat);
}

class MatchSurvey implements SurveyWatcher {
  private readonly marks: number[][] = [];
  private readonly wrecks = new Uint16Array(TILE_COUNT);
  private readonly mined = { total: 0, count: 0 };
  private contactTick: number | undefined;
  private collected = [0, 0];
  private atHalfTime = [0, 0];
  private tick = 0;

  onStart(state: unknown): void {
    this.mark((state as ScraplineState).board);
  }

  onStep(state: unknown): void {
    const { board } = state as ScraplineState;
    this.tick = board.tick;
    for (const happening of board.happenings) {
      const { type, at, to, amount } = happening;
      if (this.contactTick === undefined && isContact(happening)) this.contactTick = board.tick;
      if (type === 'wreck') this.wrecks[at]++;
      if (type !== 'mine') continue;
      this.mined.count += amount;
      if (board.arena.ground[to] === Ground.Open) this.mined.total += amount;
    }
    this.collected = [board.sides[0].collected, board.sides[1].collected];
    if (board.tick <= HALF_TIME) this.atHalfTime = this.collected;
    if (board.tick % TICKS_BETWEEN_MARKS === 0) this.mark(board);
  }

  finish({ winner, reason }: Outcome): Survey {
    const { atHalfTime, tick } = this;
    const share = (holds: boolean, count = 1): { total: number; count: number } => ({ total: Number(holds), count });
    const decided = Number(winner !== null);
    return {
      metrics: {
        matchTicks: [tick],
        firstContactTicks: [this.contactTick ?? tick],
        hqKillRate: share(reason === 'hq', decided),
        tiebreakRate: share(reason !== 'hq' && reason !== 'stepCap'),
        drawRate: share(winner === null),
        comebackRate: share(winner !== null && atHalfTime[winner] < atHalfTime[1 - winner], decided),
        // By seat, which the ghost test relies on.
        energyCollected: this.collected,
        scrapShare: this.mined,
        wrecks: { total: this.wrecks.reduce((total, count) => total + count, 0), count: 1 },
      },
      marks: this.marks,
      layers: [this.wrecks],
    };
  }

  private mark({ sides: [first, second], sources, energy }: Board): void {
    const ground = sources.reduce((total, tile) => total + energy[tile], 0);
    this.marks.push([2, first.collected + second.collected, 2 * ground]);
  }
}
