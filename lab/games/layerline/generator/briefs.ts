// What each board of the campaign must be.
import { boardName, LESSON_NAME, MODULES } from '../../../../sim/layerline/modules.ts';
import type { Rule } from '../../../../sim/layerline/rule-use.ts';

export interface Brief {
  readonly name: string;
  readonly size: readonly [number, number];
  readonly shutters: number;
  /** Of its shortest solution. */
  readonly moves: number;
  /** It uses these, and has no part of any other. If it has only one, cover must not matter either. */
  readonly rules: readonly Rule[];
  /** Whether shutters may overlap, though no solution need depend on it. */
  readonly overlaps: boolean;
  readonly needsReflip: boolean;
}

/** By module, a board each: its shutters and its moves, and after a + the earlier rules that it has too. */
const PLANS = [
  '2:1 2:2 3:1 3:2 4:2 3:3 5:2 4:3 4:4 5:3 5:4 5:5',
  '2:3 3:3 3:4 4:4 3:5 4:5 5:5 4:6 5:6 5:7 6:7 6:8',
  '3:2 3:3 4:3 4:4 4:5+c 5:5+c 5:6+c 5:6+c 5:7+c 6:7+c 6:8+c 6:9+c',
  '3:3 4:3 4:4 4:4 5:5+c 5:5+s 5:6+c 5:6+s 6:7+c 6:8+cs 6:9+cs 7:9+cs',
  '3:3 4:3 4:4 5:4 5:5+c 5:5+s 5:6+d 6:7+c 6:8+c 6:9+cs 7:10+cd 7:10+cs',
  '3:4 4:4 4:5 4:5 5:6+c 5:6+s 5:7+d 5:7+b 6:9+c 6:10+cs 7:11+cd 7:11+cb',
  '4:3 4:4 5:4 5:5 5:6+c 5:6+b 6:6+d 6:7+r 6:9+c 7:10+cb 7:11+cr 7:12+cd',
  '6:10+cdr 7:10+csb 7:11+cfb 7:11+csr 7:12+cdb 7:12+cfr 7:13+csd 8:13+cbr 8:14+cfd 8:15+csbr 8:16+cfbr 8:18+cdbr',
];
const BY_LETTER: Readonly<Record<string, Rule>> = {
  c: 'cover',
  s: 'splitter',
  d: 'diode',
  b: 'bridge',
  r: 'relay',
  f: 'feeds',
};
const REFLIP_MOVES = 9;

function sizeFor(shutters: number, rules: readonly Rule[], overlaps: boolean): [number, number] {
  const bulk = shutters + rules.filter((rule) => rule !== 'cover').length + (overlaps ? 0 : 2);
  return bulk <= 4 ? [5, 5] : bulk <= 5 ? [5, 6] : bulk <= 6 ? [6, 6] : [6, 7];
}

export const BRIEFS: readonly Brief[] = [
  ...PLANS.flatMap((plan, module) =>
    plan.split(' ').map((text, place): Brief => {
      const [shutters, moves, letters = ''] = text.split(/[:+]/);
      const rules = [
        ...(MODULES[module].rule === null ? [] : [MODULES[module].rule]),
        ...[...letters].map((one) => BY_LETTER[one]),
      ];
      const overlaps = module > 0;
      const size = sizeFor(Number(shutters), rules, overlaps);
      return {
        name: boardName(module, place),
        size,
        shutters: +shutters,
        moves: +moves,
        rules,
        overlaps,
        needsReflip: +moves >= REFLIP_MOVES,
      };
    }),
  ),
  { name: LESSON_NAME, size: [5, 5], shutters: 2, moves: 2, rules: [], overlaps: true, needsReflip: false },
];

/** How many of its moves may go to powering a relay. */
export const relayDetour = ({ rules, moves }: Brief): number =>
  !rules.includes('relay') ? 0 : moves < REFLIP_MOVES ? 2 : 4;
