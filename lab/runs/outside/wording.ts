// A bot's own words end up in replays, tables and terminals, so they are cut to size and made plain here.
import { stripVTControlCharacters } from 'node:util';
import type { Note } from '../../../sim/core/match.ts';
import type { Answer } from './protocol.ts';

const MAX_HEADLINE_LENGTH = 300;
const MAX_TAIL_LINES = 20;
const MAX_NOTE_LENGTH = 200;
const MAX_PATH_POINTS = 200;
/** As JSON, for one seat in one match. */
const MAX_NOTES_LENGTH = 512 * 1024;

export function plainText(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?/g, '\n')
    .replace(/(?![\n\t])\p{Cc}/gu, '\ufffd');
}

/** The first line is the same wherever the match is played, so a run's results keep it. The log follows. */
export function describeFault(cause: string, logTail: string): string {
  const headline = plainText(cause).split('\n')[0].slice(0, MAX_HEADLINE_LENGTH);
  const lines = plainText(logTail).trimEnd().split('\n').slice(-MAX_TAIL_LINES);
  return [`It ${headline}`, ...lines].join('\n').trimEnd();
}

/** Keeps a talkative bot's replay small. */
export class NoteAllowance {
  private leftLength = MAX_NOTES_LENGTH;
  private last = '';

  spend(given: Answer['note']): Note | undefined {
    if (given === undefined || given === null) return undefined;
    const { text, goal, path }: Note = typeof given === 'string' ? { text: given } : given;
    const note = {
      text: plainText(text.slice(0, MAX_NOTE_LENGTH)),
      ...(goal && { goal }),
      ...(path && { path: path.slice(0, MAX_PATH_POINTS) }),
    };
    // A note that repeats the last is not stored.
    const json = JSON.stringify(note);
    if (json !== this.last) this.leftLength -= json.length;
    this.last = json;
    return this.leftLength >= 0 ? note : { text: 'No more notes were kept: there were too many.' };
  }
}
