/** A fault in what the user gave us. Its message names the place, the cause and the way out, and is shown as it is. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** Runs `read`, and puts `place` in front of any input error that it raises. */
export function within<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const MAX_QUOTED_LENGTH = 60;

/** Any value of a user's JSON, in a few words. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value !== 'object' || value === null) return String(value);
  return Array.isArray(value) ? 'a list' : 'an object';
}

/** A user's text made fit for a message: in quotes, on one line, and short. */
export function quote(text: string): string {
  return JSON.stringify(text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text);
}
