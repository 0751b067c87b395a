// What lies on one cell, and its notation: "ns", "nes", "n>e", "ns+ew:b", "source e", "terminal n:b", "relay w".
import { InputError, quote } from '../core/errors.ts';

/** By port. Opposite ports lie two apart. */
export const PORT_LETTERS = 'nesw';
export const PORT_STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;
export const CHANNEL_LETTERS = 'ab';

export const opposite = (port: number): number => port ^ 2;

const FIXTURES = ['source', 'terminal', 'relay'] as const;
export type TileKind = 'wire' | 'splitter' | 'diode' | 'bridge' | (typeof FIXTURES)[number];

/** Power that enters by one port leaves by the others. A diode's may enter only by its first. */
export interface Trace {
  readonly ports: readonly number[];
  readonly channel: number;
}

export interface Tile {
  readonly kind: TileKind;
  /** A bridge has two, and every other tile one. */
  readonly traces: readonly Trace[];
}

export const isFixture = ({ kind }: Tile): boolean => (FIXTURES as readonly string[]).includes(kind);

export function parseTile(text: string): Tile {
  const typed = text.trim().toLowerCase();
  const fixture = FIXTURES.find((kind) => typed.startsWith(kind));
  const parts = typed.slice(fixture?.length).replace(/\s/g, '').split('+');
  const traces = parts.map((part) => parseTrace(part, text));
  const ports = traces.flatMap((trace) => trace.ports);
  const isDiode = typed.includes('>');
  if (new Set(ports).size < ports.length) throw new InputError(`${quote(text)} names a port twice.`);

  if (fixture !== undefined) {
    if (ports.length === 1) return { kind: fixture, traces };
    throw new InputError(`${quote(text)}: a ${fixture} has one port, as in "${fixture} n".`);
  }
  if (traces.length > 1) {
    const isStraight = ({ ports: ends }: Trace): boolean => ends.length === 2 && ends[0] === opposite(ends[1]);
    if (!isDiode && traces.every(isStraight)) return { kind: 'bridge', traces };
    throw new InputError(`${quote(text)}: a bridge is two straight traces, as in "ns+ew".`);
  }
  if (ports.length === 2) return { kind: isDiode ? 'diode' : 'wire', traces };
  if (ports.length === 3) return { kind: 'splitter', traces };
  throw new InputError(`${quote(text)}: a wire has two ports, and a splitter three.`);
}

function parseTrace(part: string, whole: string): Trace {
  const [, ports, channel = 'a'] = /^([nesw]+|[nesw]>[nesw])(?::([ab]))?$/.exec(part) ?? [];
  if (ports === undefined) {
    throw new InputError(
      `${quote(whole)} is no trace. Write its ports from n, e, s and w, such as "ne", with ":b" for the second channel.`,
    );
  }
  const letters = [...ports.replace('>', '')];
  return { ports: letters.map((one) => PORT_LETTERS.indexOf(one)), channel: CHANNEL_LETTERS.indexOf(channel) };
}

export function formatTile(tile: Tile): string {
  const traces = tile.traces.map(({ ports, channel }) => {
    const letters = ports.map((port) => PORT_LETTERS[port]).join(tile.kind === 'diode' ? '>' : '');
    return channel === 0 ? letters : `${letters}:${CHANNEL_LETTERS[channel]}`;
  });
  return `${isFixture(tile) ? `${tile.kind} ` : ''}${traces.join('+')}`;
}
