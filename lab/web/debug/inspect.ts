import type { Area, Thing } from '../../../app/boards/core/board.ts';
import type { Fields, Point } from '../../../sim/core/game.ts';
import { diffFields } from '../../../sim/core/replay/diff.ts';

/** A value as text. `now` is null for one that is gone, and `before` for one that is new. */
export interface FieldRow {
  readonly name: string;
  readonly now: string | null;
  readonly before: string | null;
  readonly isChanged: boolean;
}

export const centreOf = ({ x, y, width, height }: Area): Point => [x + width / 2, y + height / 2];

/** The field of what a click finds. Clicking again goes to what lies under it, and at last to nothing. */
export function pickAt(things: readonly Thing[], [x, y]: Point, selected: string | null): string | null {
  const under = things.filter(
    ({ area }) => x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height,
  );
  return under[under.findIndex(({ field }) => field === selected) + 1]?.field ?? null;
}

export function groupThings(things: readonly Thing[]): Map<string, Thing[]> {
  const groups = new Map(things.map(({ group }): [string, Thing[]] => [group, []]));
  for (const thing of things) groups.get(thing.group)?.push(thing);
  return groups;
}

/** Every value of one thing, by its name within that thing. */
export function rowsOf(field: string, before: Fields, now: Fields): FieldRow[] {
  return Object.keys({ ...now, ...before })
    .filter((name) => name === field || name.startsWith(`${field}.`))
    .map((name) => rowOf(name.slice(field.length + 1) || name, before[name] ?? null, now[name] ?? null));
}

/** Every value that differs between two frames, by its whole name. */
export function changedRows(before: Fields, now: Fields): FieldRow[] {
  return diffFields(before, now).map(({ name, left, right }) => rowOf(name, left, right));
}

function rowOf(name: string, before: number | string | null, now: number | string | null): FieldRow {
  return { name, before: formatValue(before), now: formatValue(now), isChanged: before !== now };
}

function formatValue(value: number | string | null): string | null {
  return typeof value === 'number' ? String(Number(value.toFixed(4))) : value;
}
