import { z } from 'zod';

/** The generator's settings. A match's seed picks one arena of its class. */
export interface MapClass {
  readonly name: string;
  /** Steps between the two HQs, were nothing in the way. */
  readonly separation: number;
  /** Gaps in the asteroid ridge before each base. */
  readonly corridors: number;
  /** Rigs that pass a corridor side by side. */
  readonly corridorWidth: number;
  /** Loose asteroids to try for, on each side. */
  readonly boulders: number;
  /** These multiply the nodes' knobs, and so set the map's richness and its split. */
  readonly homeRichness: number;
  readonly centreRichness: number;
  /** If set, every match is on the arena that this seed picks. */
  readonly seed?: string;
}

const wholeFrom = (min: number, max: number): z.ZodInt => {
  const rule = `it must be a whole number from ${min} to ${max}.`;
  return z.int(rule).min(min, rule).max(max, rule);
};
const richnessRule = 'it must be a number from 0 to 10.';
const richness = z.number(richnessRule).min(0, richnessRule).max(10, richnessRule);
const text = z.string().min(1, 'it is empty.').max(60, 'it can have at most 60 characters.');

export const mapClassSchema = z.strictObject({
  name: text,
  separation: wholeFrom(22, 36).multipleOf(2, 'it must be even.'),
  corridors: wholeFrom(2, 4),
  corridorWidth: wholeFrom(1, 3),
  boulders: wholeFrom(0, 20),
  homeRichness: richness,
  centreRichness: richness,
  seed: text.optional(),
}) satisfies z.ZodType<MapClass>;

const STANDARD: MapClass = {
  name: 'standard',
  separation: 30,
  corridors: 3,
  corridorWidth: 2,
  boulders: 4,
  homeRichness: 1,
  centreRichness: 1,
};

/** Each of the others leaves the first along one axis, so that together they span the generator's space. */
export const MAP_CLASSES: readonly MapClass[] = [
  STANDARD,
  { ...STANDARD, name: 'open', corridors: 4, corridorWidth: 3, boulders: 1 },
  { ...STANDARD, name: 'choked', corridors: 2, boulders: 8 },
  { ...STANDARD, name: 'close', separation: 26 },
  { ...STANDARD, name: 'far', separation: 34 },
  { ...STANDARD, name: 'rich', homeRichness: 1.3, centreRichness: 1.1 },
  { ...STANDARD, name: 'lean', homeRichness: 0.7, centreRichness: 0.9 },
];
