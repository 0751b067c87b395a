// What docs/brimstone-report.md says, measured.
import { fileURLToPath } from 'node:url';
import { parseConfig } from '../../../../sim/brimstone/config.ts';
import { CAMPAIGN } from '../../../../sim/brimstone/data/shipped.generated.ts';
import { LOADOUT_CARDS } from '../../../../sim/brimstone/data/card-set.ts';
import { rulesOf } from '../../../../sim/brimstone/rules.ts';
import { describePassives, describeStats } from '../../../../app/boards/brimstone/card-text.ts';
import { fillTables } from '../../../files/report-page.ts';
import { planSweep } from '../../../sweeps/plan.ts';
import { runSweep } from '../../../sweeps/run.ts';
import type { PointResult, SweepRequest } from '../../../sweeps/types.ts';
import { reportOf, requestReport, type CardReport } from './findings.ts';
import { formatInterval, formatShare, gateRows, ratingRows } from './wording.ts';

export const REPORT_PAGE = fileURLToPath(new URL('../../../../docs/brimstone-report.md', import.meta.url));

/** No card was tuned on this seed. */
const SEED = 'report';
const BATTLES = { cards: 6000, skill: 1000, encounter: 200 };
const SKILL_GATE = { name: 'skillWinRate', label: 'Search beats greedy', min: 0.7, max: 1 };

export interface Measured {
  readonly report: CardReport;
  readonly mirror: PointResult;
  /** For a player who is each of the two bots, by encounter. */
  readonly campaign: readonly PointResult[];
}

async function play(request: SweepRequest, workers?: number): Promise<readonly PointResult[]> {
  return (await runSweep(await planSweep(request), { workers })).points;
}

export async function measureShipped(workers?: number): Promise<Measured> {
  const common = { game: 'brimstone', seed: SEED };
  const [mirror] = await play(requestReport('search', BATTLES.cards, { seed: SEED }), workers);
  const [duel] = await play({ ...common, lineUps: [['search', 'greedy']], matches: BATTLES.skill }, workers);
  const campaign: PointResult[] = [];
  for (const { arena, bot } of CAMPAIGN.encounters) {
    const map = { ...arena, sides: [{ cards: CAMPAIGN.starter.slice(0, LOADOUT_CARDS) }, arena.sides[1]] };
    const lineUps = ['greedy', 'search'].map((player) => [player, bot]);
    campaign.push(
      ...(await play({ ...common, lineUps, fixedSeats: true, maps: [map], matches: BATTLES.encounter }, workers)),
    );
  }
  const report = reportOf(mirror.metrics);
  const skill = duel.metrics[SKILL_GATE.name];
  const gates = [...report.gates, { ...SKILL_GATE, ...skill, holds: skill.mean >= SKILL_GATE.min }];
  return { report: { ...report, gates, holds: report.holds && gates.every(({ holds }) => holds) }, mirror, campaign };
}

export function formatPage({ report, mirror, campaign }: Measured): Promise<string> {
  const { blueprints, cardCount } = rulesOf(parseConfig({ seats: 2 }));
  const tables: Record<string, string[][]> = {
    gates: gateRows(report.gates),
    cards: ratingRows('Card', report.cards),
    heroes: ratingRows('Hero', report.heroes),
    arenas: [
      ['Arena', 'First mover wins', '95% interval', 'Hero defeats', 'Mean seconds'],
      ...mirror.maps.map(({ map, metrics: { spawn1WinRate: first, heroDefeatRate, battleSeconds } }) => [
        map,
        formatShare(first.mean),
        formatInterval(first),
        formatShare(heroDefeatRate.mean),
        battleSeconds.mean.toFixed(0),
      ]),
    ],
    campaign: [
      ['Encounter', 'Foe', 'Greedy wins', 'Search wins'],
      ...CAMPAIGN.encounters.map(({ title, bot }, at) => [
        title,
        bot,
        ...campaign.slice(2 * at, 2 * at + 2).map(({ metrics }) => formatShare(metrics.spawn1WinRate.mean)),
      ]),
    ],
    set: [
      ['Card', 'Numbers and passives', 'HP'],
      ...blueprints
        .slice(0, cardCount)
        .map((card) => [card.name, `${describeStats(card)}. ${describePassives(card)}`, String(card.hp)]),
    ],
  };
  return fillTables(REPORT_PAGE, (name) => tables[name], 2);
}
