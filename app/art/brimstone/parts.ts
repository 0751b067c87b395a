// A figure is a list of parts in a box of 100 by 100 around (0, 0), standing on y = 40.
import { mix, type Pen } from '../core/pen.ts';
import { cel } from '../core/shapes.ts';
import { BONE, EMBER, INK, SULPHUR } from './palette.ts';

const FIXED = {
  steel: '#c3cbd9',
  iron: '#6e7489',
  wood: '#96643a',
  stone: '#7d7489',
  bone: BONE,
  skin: '#e8b48c',
  gold: SULPHUR,
  fire: EMBER,
  ink: INK,
};

type Tone = keyof typeof FIXED | 'main' | 'dark' | 'light';

/** SVG path data in a tone: a shaded shape with an outline, or else a flat one, or a line of some width. */
export type Part = readonly [tone: Tone, data: string, style?: 'flat' | number];

const OUTLINE = { colour: INK, width: 3.2 };
/** The light comes from the top left. */
const SHADE = 'M14 -60C20 -20 16 14 -60 44V60H60V-60Z';

export function paintParts(pen: Pen, parts: readonly Part[], colour: string): void {
  const tones = { ...FIXED, main: colour, dark: mix(colour, INK, 0.45), light: mix(colour, '#ffffff', 0.6) };
  for (const [tone, data, style] of parts) {
    const fill = tones[tone];
    if (style === undefined) cel(pen, data, fill, OUTLINE, () => pen.path(SHADE, mix(fill, INK, 0.22)));
    else if (style === 'flat') pen.path(data, fill);
    else pen.path(data, null, { colour: fill, width: style });
  }
}

/** A haft or a limb: a line with an outline. */
export const rod = (tone: Tone, data: string, width = 4): Part[] => [
  ['ink', data, width + 5],
  [tone, data, width],
];

export const flame = (x: number, y: number, size: number): string =>
  `M${x} ${y}c${-1.1 * size} 0 ${-size} ${-size} ${-0.5 * size} ${-1.4 * size}l${0.2 * size} ${0.4 * size}` +
  `q${-0.1 * size} ${-0.8 * size} ${0.5 * size} ${-1.2 * size}c0 ${0.8 * size} ${1.4 * size} ${2.1 * size} ${-0.2 * size} ${2.2 * size}Z`;
