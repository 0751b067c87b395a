import { Count, type Battle } from '../../../sim/brimstone/battle.ts';
import type { BrimstoneConfig } from '../../../sim/brimstone/config.ts';
import { COLUMNS, padOf, ROWS, tileAt, TILES } from '../../../sim/brimstone/grid.ts';
import { rulesOf } from '../../../sim/brimstone/rules.ts';
import { MS_A_SECOND } from '../../../sim/brimstone/stages/clocks.ts';
import type { Metric, Outcome } from '../../../sim/core/game.ts';
import { listMetrics, type FloorPlan, type MetricRow, type Survey } from '../../../sim/core/survey.ts';
import type { Surveyor, SurveyWatcher } from '../../../sim/core/survey.ts';
import { RATED, winRateMetric } from './cards/findings.ts';

const SECONDS_BETWEEN_MARKS = 20;
const USUAL_STEPS = 70;

const rowsOf = (group: keyof typeof RATED): MetricRow[] =>
  RATED[group].map(({ id, name }) => [
    winRateMetric(id),
    'share',
    `${name} wins`,
    `Battles won by the only side with ${name}`,
  ]);

export const surveyor: Surveyor<BrimstoneConfig> = {
  metrics: listMetrics({
    Pace: [
      ['battleSeconds', 'seconds', 'Mean battle length', "On the battle's own timer", 'length', 'battle length'],
      ['turns', 'count', 'Turns', 'Of both sides in a battle'],
      ['heroDefeatRate', 'share', 'Hero defeats', "Battles that end by a hero's defeat"],
    ],
    Combat: [
      ['hitRate', 'share', 'Hits', 'Rolls that hit'],
      ['defeats', 'count', 'Defeats', 'Units and turrets that fall in a battle'],
    ],
    Cards: rowsOf('cards'),
    Heroes: rowsOf('heroes'),
  }),
  seriesChart: { title: 'Heroes over time', note: 'The mean of the battles that last so long.' },
  series: [
    { name: 'firstHeroHp', label: "Hit points of the first mover's hero" },
    { name: 'secondHeroHp', label: "Hit points of the second mover's hero" },
  ],
  secondsBetweenMarks: SECONDS_BETWEEN_MARKS,
  layers: [{ name: 'defeats', label: 'Defeats' }],
  usualSteps: () => USUAL_STEPS,
  watch: () => new BattleSurvey(),
  floorPlan,
  prove: () => [],
};

function floorPlan(config: BrimstoneConfig): FloorPlan {
  const cells = new Array<FloorPlan['cells'][number]>(TILES).fill('open');
  for (const { at, terrain } of config.map.obstacles) {
    cells[tileAt(...at)] = rulesOf(config).byId.get(terrain)?.hp ? 'breakable' : 'wall';
  }
  // prettier-ignore
  return { columns: COLUMNS, rows: ROWS, cells, spawns: [[1, ROWS - 1], [2, 0]] };
}

class BattleSurvey implements SurveyWatcher {
  private readonly marks: number[][] = [];
  private readonly defeats = new Uint16Array(TILES);
  private readonly rolls = { total: 0, count: 0 };
  /** By seat, the ids of its hero and its cards. */
  private brought: string[][] = [];
  private seconds = 0;

  onStart(state: unknown): void {
    const battle = state as Battle;
    this.brought = [0, 1].map((seat) =>
      [battle.kind[padOf(seat)], ...battle.hands[seat].list(), ...battle.decks[seat].list()].map(
        (kind) => battle.rules.blueprints[kind].id,
      ),
    );
    this.onStep(battle);
  }

  onStep(state: unknown): void {
    const { happenings, counts, hp } = state as Battle;
    for (const { type, place, target } of happenings ?? []) {
      if (type === 'defeat') this.defeats[place]++;
      if (target) this.rolls.count++;
      if (type === 'hit') this.rolls.total++;
    }
    this.seconds = Math.round(counts[Count.elapsedMs] / MS_A_SECOND);
    while (this.marks.length * SECONDS_BETWEEN_MARKS <= this.seconds) this.marks.push([1, hp[padOf(0)], hp[padOf(1)]]);
  }

  finish({ winner, metrics }: Outcome): Survey {
    // A card that both sides hold wins and loses at once, which would only pull every rate toward a half.
    const winRates = [...RATED.cards, ...RATED.heroes].map(({ id }): [string, Metric] => {
      const holders = [0, 1].filter((seat) => this.brought[seat].includes(id));
      const count = Number(holders.length === 1 && winner !== null);
      return [winRateMetric(id), { total: holders[0] === winner ? count : 0, count }];
    });
    const defeats = { total: this.defeats.reduce((total, count) => total + count, 0), count: 1 };
    return {
      metrics: {
        ...metrics,
        battleSeconds: [this.seconds],
        hitRate: this.rolls,
        defeats,
        ...Object.fromEntries(winRates),
      },
      marks: this.marks,
      layers: [this.defeats],
    };
  }
}
