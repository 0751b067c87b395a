// A chart is a tree of plain values. The lab mounts the tree, and svg.ts writes the same tree as text.

export type Attributes = Readonly<Record<string, string | number | undefined>>;

export interface Shape {
  readonly tag: 'g' | 'rect' | 'path' | 'circle' | 'text';
  readonly attributes: Attributes;
  readonly children?: readonly Shape[];
  readonly text?: string;
}

export interface Drawing {
  readonly title: string;
  /** How to read it. */
  readonly note: string;
  readonly width: number;
  readonly height: number;
  readonly shapes: readonly Shape[];
}

/** What a mark says under the pointer, a line each, and what choosing it chooses. */
export interface Mark {
  readonly tip: readonly string[];
  readonly point?: number;
  readonly map?: number;
}

/** The light theme's colours, by their names in lab/web/shell/theme.css. A file has no page to inherit them from. */
export const PALETTE = {
  card: '#ffffff',
  well: '#f0ede6',
  line: '#e3dfd5',
  'line-strong': '#b5b0a4',
  ink: '#201a18',
  'soft-ink': '#675f59',
  accent: '#0b7470',
  'accent-wash': '#e0f2ef',
  win: '#00a99d',
  loss: '#e0609f',
  danger: '#b8271e',
  'danger-wash': '#fdecea',
  caution: '#7d5300',
  'caution-wash': '#fdf1d2',
  'entrant-0': '#0f9470',
  'entrant-1': '#1f78c8',
  'entrant-2': '#c98500',
  'entrant-3': '#c2448c',
  'entrant-4': '#7350d0',
  'entrant-5': '#d0521c',
  'entrant-6': '#66737f',
  'entrant-7': '#748a12',
} as const;

export const paint = (name: keyof typeof PALETTE): string => `var(--${name})`;

/** Blue comes first, since green and red are the verdicts'. */
const SERIES_ORDER = [1, 2, 3, 4, 0, 5, 7, 6] as const;
export const SERIES_COLOURS = SERIES_ORDER.length;
export const seriesPaint = (index: number): string => paint(`entrant-${SERIES_ORDER[index % SERIES_COLOURS]}`);

const TEXT_SIZE = 12;
/** There is no DOM to measure text with. This is a little over the mean width of a letter in a sans-serif font. */
const LETTER_EMS = 0.57;

export const textWidth = (words: string, size = TEXT_SIZE): number => [...words].length * size * LETTER_EMS;

export function clipText(words: string, width: number, size = TEXT_SIZE): string {
  const letters = [...words];
  const room = Math.max(1, Math.floor(width / (size * LETTER_EMS) + 1e-6));
  return letters.length <= room ? words : `${letters.slice(0, room - 1).join('')}…`;
}

const round = (value: number): number => Math.round(value * 10) / 10;

/** Centred on `y`. */
export function text(words: string, x: number, y: number, style: Attributes = {}): Shape {
  const size = Number(style['font-size'] ?? TEXT_SIZE);
  const attributes = { x: round(x), y: round(y + size * 0.35), fill: paint('soft-ink'), ...style };
  return { tag: 'text', attributes, text: words };
}

export const STRONG: Attributes = { fill: paint('ink'), 'font-weight': 600 };
export const MIDDLE: Attributes = { 'text-anchor': 'middle' };
export const END: Attributes = { 'text-anchor': 'end' };
export const SMALL: Attributes = { 'font-size': 11 };
export const DASHED: Attributes = { 'stroke-dasharray': '4 4' };
/** Catches the pointer and shows nothing. */
export const UNSEEN: Attributes = { fill: paint('card'), 'fill-opacity': 0 };

export function rect(x: number, y: number, width: number, height: number, style: Attributes): Shape {
  const size = { width: round(Math.max(0, width)), height: round(Math.max(0, height)) };
  return { tag: 'rect', attributes: { x: round(x), y: round(y), ...size, ...style } };
}

export function circle(x: number, y: number, radius: number, style: Attributes): Shape {
  return { tag: 'circle', attributes: { cx: round(x), cy: round(y), r: round(radius), ...style } };
}

export function path(outline: string | null, style: Attributes): Shape {
  const d = (outline ?? '').replace(/\d+\.\d{2,}(e-\d+)?/g, (digits) => String(round(Number(digits))));
  return { tag: 'path', attributes: { d, fill: 'none', ...style } };
}

export function line(x1: number, y1: number, x2: number, y2: number, stroke: string, style: Attributes = {}): Shape {
  return path(`M${x1} ${y1}L${x2} ${y2}`, { stroke, ...style });
}

export function moved(x: number, y: number, children: readonly Shape[]): Shape {
  return { tag: 'g', attributes: { transform: `translate(${round(x)} ${round(y)})` }, children };
}

export function mark({ tip, point, map }: Mark, children: readonly Shape[]): Shape {
  return { tag: 'g', attributes: { 'data-tip': tip.join('\n'), 'data-point': point, 'data-map': map }, children };
}

/** Stands for a chart that has nothing to show. */
export function blank(title: string, reason: string, width: number): Drawing {
  return { title, note: '', width, height: 96, shapes: [text(clipText(reason, width), width / 2, 48, MIDDLE)] };
}
