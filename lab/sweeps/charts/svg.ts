import type { Focus } from '../report/focus.ts';
import { captionOf } from '../report/naming.ts';
import type { Figure } from './figures.ts';
import { PALETTE, paint, rect, moved, STRONG, text, textWidth, type Drawing, type Shape } from './shapes.ts';

/** Every saved chart begins with this, which is how one is told from other files. */
export const SVG_OPENING = '<?xml version="1.0" encoding="UTF-8"?>\n<!-- A Fizzlab chart. -->\n';

const WIDTHS = { half: 640, wide: 1040 };
const MARGIN = 20;
const LINE_HEIGHT = 18;
const FONT = "Inter, system-ui, 'Segoe UI', Helvetica, Arial, sans-serif";
/** What XML 1.0 has no way to hold, even escaped. */
const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** Safe as text, and as an attribute in either kind of quotes, in XML and in HTML. */
export function escapeText(words: string): string {
  return words.replace(NOT_XML, '\ufffd').replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** For a page that gives the title and the note itself. */
export function formatSvg({ title, width, height, shapes }: Drawing): string {
  const size = `width="${width}" height="${Math.ceil(height)}" viewBox="0 0 ${width} ${Math.ceil(height)}"`;
  const look = `font-family="${FONT}" font-size="12" role="img" aria-label="${escapeText(title)}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${look}>${shapes.map(formatShape).join('')}</svg>`;
}

/** A file that stands alone: on white, under its title, its note and a line about the sweep. */
export function formatSvgFile({ draw, isWide, isOfPoint }: Figure, focus: Focus): string {
  const [drawing, caption] = [draw(isWide ? WIDTHS.wide : WIDTHS.half), captionOf(focus, isOfPoint)];
  const titles = wrap(drawing.title, drawing.width, 16);
  const notes = [caption, drawing.note].flatMap((words) => wrap(words, drawing.width, 12));
  const top = MARGIN + (titles.length + notes.length + 1) * LINE_HEIGHT;
  const [width, height] = [drawing.width + 2 * MARGIN, top + drawing.height + MARGIN];
  const shapes = [
    rect(0, 0, width, height, { fill: paint('card') }),
    ...titles.map((words, row) => text(words, MARGIN, MARGIN + 6 + row * LINE_HEIGHT, { ...STRONG, 'font-size': 16 })),
    ...notes.map((words, row) => text(words, MARGIN, MARGIN + 10 + (titles.length + row) * LINE_HEIGHT)),
    moved(MARGIN, top, drawing.shapes),
  ];
  return `${SVG_OPENING}${formatSvg({ ...drawing, width, height, shapes })}\n`;
}

function formatShape({ tag, attributes: { 'data-tip': tip, ...attributes }, children = [], text = '' }: Shape): string {
  const written = Object.entries(attributes).flatMap(([name, value]) =>
    value === undefined ? [] : [` ${name}="${escapeText(resolvePaint(String(value)))}"`],
  );
  const title = tip === undefined ? '' : `<title>${escapeText(String(tip))}</title>`;
  const content = title + escapeText(text) + children.map(formatShape).join('');
  return `<${tag}${written.join('')}${content === '' ? '/>' : `>${content}</${tag}>`}`;
}

/** Drawing programs and slides know no CSS variables. */
function resolvePaint(value: string): string {
  const name = /^var\(--(.+)\)$/.exec(value)?.[1];
  return name === undefined ? value : PALETTE[name as keyof typeof PALETTE];
}

function wrap(words: string, width: number, size: number): string[] {
  const lines: string[] = [];
  for (const word of words.match(/\S+/g) ?? []) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(longer, size) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
