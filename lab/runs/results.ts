import { statSync } from 'node:fs';
import { setImmediate as yieldToEvents } from 'node:timers/promises';
import { InputError } from '../../sim/core/errors.ts';
import type { MatchResult } from '../../sim/core/match.ts';
import { onDisk } from '../files/disk.ts';
import type { Order, Pairing, StoredMatch } from './kind.ts';
import { kindOf } from './kinds.ts';
import { readLines } from './lines.ts';
import { seal, unseal } from './seal.ts';
import type { AnyPlan } from './types.ts';

/** Keeps a line within its limit, whatever a bot throws. */
const MAX_FAULT_LENGTH = 500;
const LINES_BETWEEN_PAUSES = 2000;

/** The digest is taken over these lines, so their keys and the keys' order are part of the plan's format. */
export function formatResult(index: number, pairing: Pairing, result: MatchResult, observed?: object): string {
  const { entrants, map, seed, point } = pairing;
  const { winner, places, scores } = result.outcome;
  const rounds = result.outcome.rounds.map(({ winner, ending, steps }) => ({ winner, ending, steps }));
  const faults = result.faults.map(({ seat, step, message, lostSteps, machineSteps }) => ({
    seat,
    step,
    message: message.split('\n', 1)[0].slice(0, MAX_FAULT_LENGTH),
    lostSteps,
    machineSteps,
  }));
  const { steps, hash } = result;
  const match: StoredMatch = { index, entrants, map, seed, point, winner, places, scores, steps, rounds, hash, faults };
  return seal({ ...match, ...observed });
}

/** A run's results as they stand at one moment. It only reads, so any number of processes may hold one. */
export class ResultsFile {
  readonly bytes: number;
  /** Changes whenever the file does. */
  readonly stamp: string;
  private readonly order: Order;

  constructor(
    readonly path: string,
    private readonly plan: AnyPlan,
  ) {
    const stats = onDisk(path, 'read', () => statSync(path, { throwIfNoEntry: false }));
    if (stats?.isFile() === false) throw new InputError(`${path}: this should be a file of results, and is no file.`);
    this.bytes = stats?.size ?? 0;
    this.stamp = `${this.bytes}@${stats?.mtimeMs ?? 0}`;
    this.order = kindOf(plan).order(plan);
  }

  /**
   * Hands over every match in order, and resolves with the bytes that they fill. A bad last line is what a crash
   * leaves, and is skipped; a bad line before that is refused. An abort ends it early. `after` is what was read before.
   */
  async stream(
    accept: (match: StoredMatch, line: string) => void,
    signal?: AbortSignal,
    after = { bytes: 0, matches: 0 },
  ): Promise<number> {
    let soundBytes = after.bytes;
    let index = after.matches;
    for (const { text, end } of readLines(this.path, soundBytes, this.bytes)) {
      const match = this.parse(text);
      if (match?.index !== index) {
        if (end === this.bytes) break;
        throw new InputError(
          `${this.path}:${index + 1}: this line is damaged, or is not the result of match ${index}. ` +
            'Delete it and all after it, and resume the run to play those matches again.',
        );
      }
      accept(match, text);
      soundBytes = end;
      if (++index % LINES_BETWEEN_PAUSES !== 0) continue;
      await yieldToEvents();
      if (signal?.aborted) break;
    }
    return soundBytes;
  }

  /** Whether `line` still ends at this offset, and so whether a reader can go on from there. */
  hasLineBefore(offset: number, line: string): boolean {
    if (offset === 0 || offset > this.bytes) return false;
    const lines = [...readLines(this.path, offset - Buffer.byteLength(line) - 1, offset)];
    return lines.length === 1 && lines[0].text === line;
  }

  /** Finds a match by bisection, so a page costs next to nothing however long the run is. */
  find(index: number): StoredMatch {
    let [low, high] = [0, this.bytes];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      const found = this.firstFrom(middle);
      if (found?.match.index === index) return found.match;
      if (found !== undefined && found.match.index < index) low = found.end;
      else high = middle;
    }
    throw new InputError(`${this.path}: the result of match ${index} is damaged or missing.`);
  }

  /** The first sound line that starts at or after an offset. */
  private firstFrom(offset: number): { match: StoredMatch; end: number } | undefined {
    // The piece of a line that the offset cuts off fails its check, like any other damage.
    for (const { text, end } of readLines(this.path, offset, this.bytes)) {
      const match = this.parse(text);
      if (match !== undefined) return { match, end };
    }
    return undefined;
  }

  private parse(line: string): StoredMatch | undefined {
    const match = unseal(line) as StoredMatch | undefined;
    if (match === undefined || !(match.index < this.plan.matches)) return undefined;
    // A line from another run has a good seal too.
    const { entrants, map, seed, point } = this.order.pairingAt(match.index);
    const isSame = match.seed === seed && match.map === map && match.point === point;
    return isSame && match.entrants.join() === entrants.join() ? match : undefined;
  }
}
