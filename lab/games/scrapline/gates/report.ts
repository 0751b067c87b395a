import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { KNOBS } from '../../../../sim/scrapline/knobs.ts';
import { fillTables } from '../../../files/report-page.ts';
import { runPlan } from '../../../runs/run.ts';
import { CHALLENGE_FACTOR, USUAL_ARENAS } from './command.ts';
import { marginOf, type Gate } from './measure.ts';
import { planTrials, type TrialRequest } from './trials.ts';
import { readGates, type SettingGates } from './verdicts.ts';
import { formatFigure, gateRows } from './wording.ts';

export const REPORT_PAGE = fileURLToPath(new URL('../../../../docs/scrapline-report.md', import.meta.url));

/** Two values to either side of each default, where there is room. */
const SWEPT: Readonly<Record<string, readonly number[]>> = {
  salvageRate: [0, 0.3, 0.9, 1.5],
  trickle: [0, 2, 4, 8],
  collisionDamage: [0, 20, 80, 160],
  'blaster.vsLight': [0.25, 0.5, 2, 4],
  'blaster.vsMedium': [0.125, 0.25, 1, 2],
  'blaster.vsHeavy': [0, 0.125, 0.5, 1],
  'lance.vsLight': [0.125, 0.25, 1, 2],
  'lance.vsMedium': [0.25, 0.5, 1.5, 3],
  'lance.vsHeavy': [0.25, 0.5, 2, 4],
  homeNode: [200, 400, 900, 1400],
  flankNode: [0, 300, 1200, 2400],
  coreNode: [0, 225, 900, 1800],
  buildDivisor: [3, 6, 20, 70],
  fleetCap: [8, 12, 24, 40],
  repairRate: [0, 5, 20, 40],
  repairLockout: [0, 2, 10, 20],
  startingBank: [70, 110, 220, 400],
};
const SWEEP_SIZE = { fieldArenas: 1, challengeArenas: 15, seed: 'knobs' };
/** About the standard error of the difference of two margins, at that size. */
const MARGIN_NOISE = 0.11;
/** As many as one sweep has points for. */
const KNOBS_AT_ONCE = 3;

async function measure(request: TrialRequest): Promise<SettingGates[]> {
  const trials = await planTrials(request);
  const folder = mkdtempSync(join(tmpdir(), 'fizzlab-gates-'));
  const folders = { field: join(folder, 'field'), challenge: join(folder, 'challenge') };
  try {
    for (const part of ['field', 'challenge'] as const) await runPlan(trials[part], { folder: folders[part] });
    return await readGates(trials, folders);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** What `scrapline gates` gives. */
export async function measureShippedGates(): Promise<readonly Gate[]> {
  const size = { fieldArenas: USUAL_ARENAS, challengeArenas: CHALLENGE_FACTOR * USUAL_ARENAS };
  return (await measure({ ...size, seed: '1' }))[0].gates;
}

export interface KnobSweep {
  readonly knob: string;
  /** Rising. */
  readonly points: readonly { readonly value: number; readonly isDefault: boolean; readonly gates: readonly Gate[] }[];
}

export async function sweepKnobs(onBatch: (knobs: readonly string[]) => void): Promise<KnobSweep[]> {
  const sweeps: KnobSweep[] = [];
  for (const left = Object.keys(SWEPT); left.length > 0;) {
    const knobs = left.splice(0, KNOBS_AT_ONCE);
    onBatch(knobs);
    const table = knobs.flatMap((knob) =>
      SWEPT[knob].map((value) => ({ name: `${knob} ${value}`, knobs: { [knob]: value } })),
    );
    const settings = await measure({ ...SWEEP_SIZE, table });
    for (const knob of knobs) {
      const usual = KNOBS.find(({ name }) => name === knob)?.default ?? NaN;
      const points = [...SWEPT[knob], usual]
        .sort((one, other) => one - other)
        .map((value) => {
          const name = value === usual ? 'Baseline' : `${knob} ${value}`;
          return {
            value,
            isDefault: value === usual,
            gates: settings.flatMap(({ setting, pooled }) => (setting === name ? pooled : [])),
          };
        });
      sweeps.push({ knob, points });
    }
  }
  return sweeps;
}

const bold = (text: string): string => `**${text}**`;
const leastMargin = (gates: readonly Gate[]): number => Math.min(...gates.map(marginOf));

/** Without sweeps, their tables stay as they are. */
export function formatReport(gates: readonly Gate[], sweeps?: readonly KnobSweep[]): Promise<string> {
  const tables = new Map([['gates', gateRows(gates, bold)]]);
  if (sweeps !== undefined) tables.set('optima', optimumRows(sweeps)).set('sweeps', sweepRows(sweeps));
  return fillTables(REPORT_PAGE, (name) => tables.get(name), 2);
}

function optimumRows(sweeps: readonly KnobSweep[]): string[][] {
  const rows = sweeps.map(({ knob, points }) => {
    const margins = points.map(({ gates }) => leastMargin(gates));
    const best = points.filter((_, at) => margins[at] >= Math.max(...margins) - MARGIN_NOISE);
    const isInside = best.some((point) => point !== points[0] && point !== points.at(-1));
    const verdict = best.length === points.length ? 'No clear effect' : isInside ? 'Inside' : bold('At an end');
    const list = (some: typeof points): string => some.map(({ value }) => value).join(', ');
    const failing = points.filter((_, at) => margins[at] < 0);
    return [`\`${knob}\``, verdict, list(points.filter(({ isDefault }) => isDefault)), list(best), list(failing)];
  });
  return [['Knob', 'Its optimum', 'Shipped', 'Best, within the noise', 'A gate fails at'], ...rows];
}

function sweepRows(sweeps: readonly KnobSweep[]): string[][] {
  const cell = (gate: Gate, note = ''): string =>
    (gate.holds ? String : bold)(note + formatFigure(gate.value, gate.unit));
  const tightest = (gates: readonly Gate[], kind: string): Gate =>
    gates
      .filter(({ name }) => name.startsWith(kind))
      .reduce((one, other) => (marginOf(other) < marginOf(one) ? other : one));
  const rows = sweeps.flatMap(({ knob, points }) =>
    points
      .filter(({ isDefault }) => !isDefault || knob === sweeps[0].knob)
      .map(({ value, isDefault, gates }) => {
        const archetype = tightest(gates, 'archetype.');
        return [
          `\`${knob}\``,
          `${value}${isDefault ? ' (shipped)' : ''}`,
          ...['medianLength', 'hqKillRate', 'firstContact', 'comebackRate', 'ghost.'].map((kind) =>
            cell(tightest(gates, kind)),
          ),
          cell(archetype, `${archetype.name.split('.')[1]} `),
          leastMargin(gates).toFixed(2),
        ];
      }),
  );
  return [
    ['Knob', 'Value', 'Length', 'HQ kills', 'Contact', 'Comebacks', 'Ghost', 'Best archetype', 'Margin'],
    ...rows,
  ];
}
