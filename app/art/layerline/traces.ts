// One tile, around the middle of its cell. A cell is one unit wide.
import { PORT_STEPS, type Tile, type Trace } from '../../../sim/layerline/tiles.ts';
import type { Pen } from '../core/pen.ts';
import type { Palette } from './palette.ts';

export interface Power {
  /** The port by which it comes in; null in a source. */
  readonly entry: number | null;
  /** It would flow after the flip that is being previewed. */
  readonly isPromised: boolean;
}

export interface Ink {
  readonly palette: Palette;
  readonly seconds: number;
  readonly powerOf: (trace: Trace) => Power | undefined;
}

const GROOVE_WIDTH = 0.25;
const CELLS_A_SECOND = 1.1;
/** Half a cell, so that the sparks of one tile run on into the next. */
const SPARK_GAP = 0.5;

const edge = (port: number | null): string =>
  port === null ? '0 0' : PORT_STEPS[port].map((step) => step / 2).join(' ');

/** Path data that runs the way that power does. */
export function pathOf({ ports }: Trace, entry: number | null = ports[0]): string {
  if (ports.length === 1) return entry === null ? `M0 0L${edge(ports[0])}` : `M${edge(entry)}L0 0`;
  const exits = ports.filter((port) => port !== entry);
  const bend = ports.length === 2 ? 'C0 0 0 0' : 'L0 0L';
  return exits.map((exit) => `M${edge(entry)}${bend} ${edge(exit)}`).join('');
}

export function drawTile(pen: Pen, tile: Tile, ink: Ink): void {
  const { palette, powerOf } = ink;
  tile.traces.forEach((trace, at) => {
    if (at > 0) {
      const [across, down] = trace.ports[0] % 2 === 0 ? [0.21, 0.32] : [0.32, 0.21];
      pen.box(-across, -down, 2 * across, 2 * down, 0.08, '#b9c2c2', { colour: palette.groove, width: 0.035 });
    }
    drawTrace(pen, trace, ink);
  });

  const [trace] = tile.traces;
  const power = powerOf(trace);
  const colour = (power ? palette.live : palette.cold)[trace.channel];
  const rim = { colour: palette.groove, width: 0.06 };
  if (tile.kind === 'splitter') pen.disc(0, 0, 0.17, colour, rim);
  if (tile.kind === 'diode') {
    const [[fromX, fromY], [toX, toY]] = trace.ports.map((port) => PORT_STEPS[port]);
    pen.at((fromX + toX) / 16, (fromY + toY) / 16, () => {
      pen.turn(Math.atan2(toY - fromY, toX - fromX));
      pen.polygon([0.33, 0, -0.25, -0.26, -0.11, 0, -0.25, 0.26], power ? colour : '#ffffff', rim);
    });
  }
  if (tile.kind === 'source') drawSource(pen, trace.channel, palette);
  if (tile.kind === 'terminal') drawLamp(pen, trace.channel, power, palette);
  if (tile.kind === 'relay') drawCoil(pen, power ? colour : palette.steel, palette);
}

/** The second channel is a double line, so that colour is never its only sign. */
function drawTrace(pen: Pen, trace: Trace, { palette, seconds, powerOf }: Ink): void {
  const power = powerOf(trace);
  const data = pathOf(trace, power?.entry);
  const { surface } = pen;
  const isDouble = trace.channel === 1;
  const stroke = (colour: string, width: number, dashes: number[] = []): void => {
    surface.setLineDash(dashes);
    pen.path(data, null, { colour, width });
  };
  const width = isDouble ? 0.2 : 0.13;
  const live = palette.live[trace.channel];
  pen.at(0, 0, () => {
    surface.lineCap = 'butt';
    if (power && !power.isPromised) stroke(`${live}55`, 0.46);
    stroke(palette.groove, GROOVE_WIDTH + (isDouble ? 0.05 : 0));
    if (power) stroke(live, width, power.isPromised ? [0.15, 0.1] : []);
    else stroke(palette.cold[trace.channel], width);
    if (isDouble) stroke(palette.groove, 0.07);
    if (!power || power.isPromised) return;
    surface.lineCap = 'round';
    surface.lineDashOffset = -((seconds * CELLS_A_SECOND) % SPARK_GAP) - SPARK_GAP / 2;
    stroke('#ffffff', 0.09, [0.06, SPARK_GAP - 0.06]);
  });
}

/** Round for the first channel, and a diamond for the second. */
function drawShape(pen: Pen, channel: number, radius: number, fill: string | null, colour: string, width = 0.05): void {
  const tip = radius * 1.2;
  if (channel === 0) pen.disc(0, 0, radius, fill, { colour, width });
  else pen.polygon([0, -tip, tip, 0, 0, tip, -tip, 0], fill, { colour, width });
}

function drawSource(pen: Pen, channel: number, palette: Palette): void {
  drawShape(pen, channel, 0.35, palette.groove, palette.live[channel], 0.06);
  pen.path('M.06 -.24L-.14 .04H-.02L-.06 .24L.14 -.05H.02Z', palette.live[channel]);
}

function drawLamp(pen: Pen, channel: number, power: Power | undefined, palette: Palette): void {
  const live = palette.live[channel];
  const isLit = power?.isPromised === false;
  if (isLit) pen.glow(0, 0, 0.85, live, 0.85);
  drawShape(pen, channel, 0.37, '#e9e4d6', palette.groove);
  drawShape(pen, channel, 0.27, isLit ? live : '#2b3436', palette.groove, 0.03);
  const filament = isLit ? '#ffffff' : power ? live : '#aab2b0';
  pen.path('M-.06 .17V.07C-.2 -.03 -.13 -.17 0 -.17S.2 -.03 .06 .07V.17ZM-.06 .09H.06', isLit ? filament : null, {
    colour: isLit ? palette.groove : filament,
    width: 0.035,
  });
  if (!power?.isPromised) return;
  pen.at(0, 0, () => {
    pen.surface.setLineDash([0.1, 0.13]);
    drawShape(pen, channel, 0.46, null, live, 0.06);
  });
}

/** A relay, and the hood of a hinge that waits for it. */
export function drawCoil(pen: Pen, fill: string, palette: Palette): void {
  pen.box(-0.33, -0.33, 0.66, 0.66, 0.07, fill, { colour: palette.groove, width: 0.06 });
  pen.line([-0.22, 0, -0.16, -0.15, -0.08, 0.15, 0, -0.15, 0.08, 0.15, 0.16, -0.15, 0.22, 0], palette.groove, 0.05);
}
