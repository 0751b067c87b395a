import { InputError } from '../../../sim/core/errors.ts';
import { SPEED_STATES, type EscapeSetting } from '../../../sim/fizz/analysis/drill-ground.ts';
import type { EscapeFormula } from '../../../sim/fizz/analysis/escape-formula.ts';
import { proveEscape, worstOf, type EscapeCase, type EscapeProof } from '../../../sim/fizz/analysis/escape-proof.ts';
import { losingReplay } from '../../../sim/fizz/analysis/escape-replay.ts';
import { SPEED_STATE_NAMES, describeCase, describeMargin } from '../../../sim/fizz/analysis/escape-wording.ts';
import { STEPS_PER_SECOND, WIDTH } from '../../../sim/fizz/grid.ts';
import { countOf } from '../../../sim/fizz/maps/finding.ts';
import { rowsOf } from '../../../sim/fizz/maps/map.ts';
import { formatTable } from '../../cli/output.ts';
import { writeReplay } from '../../files/replay-file.ts';

const NO_WAY_OUT_MARK = 'X';
const NOT_EXACT = 'Some flights are too slow to be tried in every way, so their margins may be a little off.';

interface MapProof {
  readonly config: EscapeSetting;
  readonly proof: EscapeProof;
  readonly marginSteps: number;
}

export interface EscapeReport {
  readonly maps: readonly MapProof[];
  readonly worst: MapProof;
}

/** Where the losing replay went, or why it went nowhere. Empty while the proof holds. */
export interface SavedLoss {
  readonly file?: string;
  readonly problem?: string;
}

export function proveMaps(configs: readonly EscapeSetting[]): EscapeReport {
  const maps = configs.map((config) => {
    const proof = proveEscape(config);
    return { config, proof, marginSteps: proof.marginSteps };
  });
  return { maps, worst: worstOf(maps) };
}

/** A file that the user did not ask for must not cost them the verdict, so only a chosen one raises an error. */
export function saveLoss({ worst: { config, proof } }: EscapeReport, file: string, isChosen: boolean): SavedLoss {
  if (proof.holds) return {};
  const replay = losingReplay(config, proof);
  if (replay === undefined) return { problem: "the loss is at a speed beyond the speed knob's range." };
  try {
    writeReplay(file, replay);
    return { file };
  } catch (error) {
    if (isChosen || !(error instanceof InputError)) throw error;
    return { problem: `${error.message} --out names another file.` };
  }
}

export function reportJson({ maps, worst }: EscapeReport, loss: SavedLoss): unknown {
  return {
    holds: worst.proof.holds,
    marginSteps: worst.marginSteps,
    formula: worst.proof.formula,
    replay: loss.file ?? null,
    maps: maps.map(({ config, proof }) => ({
      map: config.map.name,
      holds: proof.holds,
      marginSteps: proof.marginSteps,
      exact: proof.isExact,
      worst: proof.worst,
      margins: rowsOf(proof.tiles.map((tile) => tile?.marginSteps ?? null)),
    })),
  };
}

export function formatReport({ maps, worst }: EscapeReport, loss: SavedLoss): string[] {
  const mark = worst.proof.worst?.steps === null ? ` (${NO_WAY_OUT_MARK} is no way out)` : '';
  return [
    formatComparison(worst),
    ...(maps.length > 1 ? ['', formatMaps(maps)] : []),
    '',
    'Steps to spare on the worst tile, by range:',
    formatRanges(maps),
    '',
    `Steps to spare on each tile of ${worst.config.map.name}${mark}:`,
    ...drawMargins(worst.proof),
    '',
    ...(maps.every(({ proof }) => proof.isExact) ? [] : [NOT_EXACT]),
    formatVerdict(worst),
    ...(loss.file === undefined ? [] : [`The losing replay is in ${loss.file}. Drop it on the lab to watch it.`]),
    ...(loss.problem === undefined ? [] : [`No replay was written: ${loss.problem}`]),
  ];
}

/** In seconds, the formula's unit, and in steps, the search's. */
function formatComparison({ config, proof: { formula, worst } }: MapProof): string {
  const time = (steps: number | null): string => {
    if (steps === null) return '-';
    const size = Number(Math.abs(steps).toFixed(1));
    const sign = steps < 0 && size > 0 ? '-' : '';
    return `${sign}${(Math.abs(steps) / STEPS_PER_SECOND).toFixed(2)} s, ${sign}${countOf(size, 'step')}`;
  };
  const inSteps = (seconds: number | null): number | null => (seconds === null ? null : seconds * STEPS_PER_SECOND);
  const steps = worst?.steps ?? null;
  const { fuseSteps } = config.knobs;
  return formatTable(
    [{ title: '' }, { title: "The document's formula" }, { title: 'Searched on the real rules' }],
    [
      ['Case', describeFormula(formula), worst === null ? '-' : `the worst drop on ${config.map.name}`],
      ['Escape', time(inSteps(formula.seconds)), time(steps)],
      ['Fuse', time(fuseSteps), time(fuseSteps)],
      ['Margin', time(inSteps(formula.marginSeconds)), time(steps === null ? null : fuseSteps - steps)],
      ['Holds', formula.holds ? 'yes' : 'no', (worst?.marginSteps ?? 0) >= 0 ? 'yes' : 'no'],
    ],
  );
}

function describeFormula({ tiles, tilesASecond }: EscapeFormula): string {
  return `${tiles} tiles, waxed, at ${Number(tilesASecond.toPrecision(4))} tiles/s`;
}

function formatMaps(maps: readonly MapProof[]): string {
  return formatTable(
    [
      { title: 'Map' },
      { title: 'Margin', align: 'right' },
      { title: 'Deadly tiles', align: 'right' },
      { title: 'Worst' },
    ],
    maps.map(({ config, proof: { worst, tiles } }) => [
      config.map.name,
      formatMargin(worst),
      tiles.filter((tile) => tile !== null && tile.marginSteps < 0).length,
      worst === null ? '' : describeCase(worst),
    ]),
  );
}

function formatRanges(maps: readonly MapProof[]): string {
  const cases = maps.flatMap(({ proof }) => proof.cases);
  const ranges = [...new Set(cases.map(({ range }) => range))];
  return formatTable(
    [{ title: 'Range' }, ...ranges.map((range) => ({ title: String(range), align: 'right' as const }))],
    SPEED_STATES.map((state) => [
      SPEED_STATE_NAMES[state],
      ...ranges.map((range) =>
        formatMargin(worstOf(cases.filter((one) => one.range === range && one.speedState === state))),
      ),
    ]),
  );
}

function drawMargins({ tiles }: EscapeProof): string[] {
  const width = Math.max(2, ...tiles.map((tile) => formatMargin(tile).length));
  const line = (head: string, cells: readonly string[]): string =>
    `${head.padStart(2)}  ${cells.map((cell) => cell.padStart(width)).join(' ')}`;
  const columns = Array.from({ length: WIDTH }, (_, x) => String(x));
  const rows = rowsOf(tiles.map((tile) => (tile === null ? '#'.repeat(width) : formatMargin(tile))));
  return [line('', columns), ...rows.map((cells, y) => line(String(y), cells))];
}

function formatVerdict({ config, proof: { holds, worst } }: MapProof): string {
  const verdict = holds ? 'Escape holds' : 'Escape does not hold';
  if (worst === null) return `${verdict}.`;
  const margin = worst.steps === null ? '' : `: ${describeMargin(worst)}`;
  return `${verdict}. On ${config.map.name}, ${describeCase(worst)}${margin}.`;
}

function formatMargin(one: EscapeCase | null): string {
  if (one === null) return '';
  return one.steps === null ? NO_WAY_OUT_MARK : `${one.marginSteps > 0 ? '+' : ''}${one.marginSteps}`;
}
