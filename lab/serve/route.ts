import type { RunShelf } from './run-shelf.ts';

export interface Call {
  readonly shelf: RunShelf;
  /** The folder that holds the runs. It may not exist yet. */
  readonly root: string;
  /** What the route's pattern captured, decoded. */
  readonly parts: readonly string[];
  readonly query: URLSearchParams;
  readonly body: unknown;
}

/** Its answer is sent as JSON, unless it is an `Attachment`. It refuses with an `InputError`, which is a 400, or with an `HttpError`. */
export type Route = readonly [
  method: 'GET' | 'POST',
  pattern: RegExp,
  answer: (call: Call) => Promise<unknown>,
  maxBodyBytes?: number,
];
