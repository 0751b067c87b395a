// What is wrong with a draft, sorted by where the editor shows it.
import { checkMap } from '../../../../sim/fizz/maps/check.ts';
import { blankDraft, type MapDraft } from '../../../../sim/fizz/maps/draft.ts';
import { formatDraft } from '../../../../sim/fizz/maps/draft-text.ts';
import { tileAt } from '../../../../sim/fizz/grid.ts';
import type { Finding, Rule } from '../../../../sim/fizz/maps/finding.ts';
import { PACKS, SHIPPED_MAPS } from '../../../../sim/fizz/maps/shipped.generated.ts';

export interface Flaw {
  readonly rule: Rule;
  readonly message: string;
  /** False for a warning. */
  readonly isError: boolean;
  readonly tiles: readonly number[];
}

export interface Review {
  /** Of the grid, errors first. */
  readonly flaws: readonly Flaw[];
  /** A typed value that would not survive being saved and read again. */
  readonly fields: { readonly name?: string; readonly tags?: string; readonly dropWeights?: string };
  readonly errorCount: number;
}

const SEMICOLON = 'a semicolon starts a comment in a map file. Leave it out.';
const PLAIN = blankDraft();

/** The grid is judged under a sound header, and each field alone, so that no fault hides another. */
export function reviewDraft(draft: MapDraft): Review {
  const { grid, pack, players, symmetry, name, tags, dropWeights } = draft;
  const { errors, warnings } = checkMap(formatDraft({ ...PLAIN, grid, pack, players, symmetry }), PACKS);
  const fields = {
    name: name.includes(';') ? SEMICOLON : faultOf({ name }, '1'),
    tags: tags.includes(';') ? SEMICOLON : undefined,
    dropWeights: dropWeights.some((weight) => /[,;]/.test(weight))
      ? 'a weight is a whole number, with digits only.'
      : faultOf({ dropWeights }, '4a'),
  };
  return {
    flaws: [...errors.map((error) => flawOf(error, true)), ...warnings.map((warning) => flawOf(warning, false))],
    fields,
    errorCount: errors.length + Object.values(fields).filter((fault) => fault !== undefined).length,
  };
}

/** Such a map passes rule 5 only as that map's own file, which the editor cannot know. */
export function hasShippedName({ name, pack }: MapDraft): boolean {
  return SHIPPED_MAPS.some((map) => map.pack === pack && map.name === name.trim().toLowerCase());
}

function faultOf(field: Partial<MapDraft>, rule: Rule): string | undefined {
  return checkMap(formatDraft({ ...PLAIN, ...field }), PACKS).errors.find((error) => error.rule === rule)?.message;
}

function flawOf({ rule, message, tiles = [] }: Finding, isError: boolean): Flaw {
  return { rule, message, isError, tiles: tiles.map(([x, y]) => tileAt(x, y)) };
}
