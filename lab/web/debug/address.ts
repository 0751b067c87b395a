// The part of the desk that the address holds: `?step=158&why=158-0`. `play` is only ever read.
import type { Viewing } from '../match/viewing.ts';
import { askWhy, beginDesk, deathsOf, goTo, stepOf, type Death, type Desk } from './desk.ts';

const formatDeath = ({ step, seat }: Death): string => `${step}-${seat}`;

export function formatAddress(desk: Desk): string {
  const why = desk.panel === 'why' && desk.death !== null ? `&why=${formatDeath(desk.death)}` : '';
  return `?step=${stepOf(desk)}${why}`;
}

/** It passes over what makes no sense for this replay. With `mayPlay`, a replay that is given no frame starts playing. */
export function parseAddress(search: string, viewing: Viewing, mayPlay: boolean): Desk {
  const query = new URLSearchParams(search);
  const step = query.get('step') ?? '';
  const death = deathsOf(viewing).find((one) => formatDeath(one) === query.get('why'));
  let desk = beginDesk(mayPlay);
  if (death !== undefined) desk = askWhy(desk, viewing, death);
  if (/^\d+$/.test(step)) desk = goTo(desk, viewing, Number(step));
  return query.has('play') ? { ...desk, playback: { ...desk.playback, isPlaying: mayPlay } } : desk;
}

/** Safari throws once a page has changed its address 100 times in 30 seconds. */
const WRITE_GAP_MS = 350;

export interface AddressWriter {
  write(search: string): void;
  stop(): void;
}

/** Writes at once if it has rested long enough, and otherwise writes the latest when it has. */
export function pacedWriter(replace: (search: string) => void): AddressWriter {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let waiting: string | undefined;
  const flush = (): void => {
    timer = waiting === undefined ? undefined : setTimeout(flush, WRITE_GAP_MS);
    if (waiting !== undefined) replace(waiting);
    waiting = undefined;
  };
  return {
    write(search) {
      waiting = search;
      if (timer === undefined) flush();
    },
    stop: () => clearTimeout(timer),
  };
}
