import type { BrimstoneEvent } from './events.ts';

export interface LogLine {
  readonly turn: number;
  readonly event: BrimstoneEvent;
  /** The event's sentence, with the sides named. */
  readonly text: string;
}

/** Of a step that was played in `turn`. A commander's draw ends a step, and opens the turn that follows. */
export function logLines(turn: number, events: readonly BrimstoneEvent[], names: readonly string[]): LogLine[] {
  const exchanged = events.find(({ type }) => type === 'exchange')?.amount ?? 0;
  let draws = 0;
  return events.map((event) => ({
    turn: event.type === 'draw' && ++draws > exchanged ? turn + 1 : turn,
    event,
    text: event.text.replace(/\bseat ([01])\b/gi, (_, seat: string) => names[Number(seat)]),
  }));
}
