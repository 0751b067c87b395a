import { untrack } from 'svelte';
import { poll, type Reading, type Source } from './poll.ts';

export interface Live<T> {
  readonly reading: Reading<T>;
  refresh(): void;
}

/**
 * Polls for as long as the calling component lives, and starts again when state that `describe` reads changes. The
 * old value stays until the new one arrives, so a table does not flash as it is paged.
 */
export function live<T>(describe: () => Source<T>): Live<T> {
  let reading = $state.raw<Reading<T>>({});
  let refreshes = $state(0);
  $effect(() => {
    void refreshes;
    const source = describe();
    return untrack(() => poll(source, (next) => (reading = next), reading.value));
  });
  return {
    get reading() {
      return reading;
    },
    refresh: () => void refreshes++,
  };
}
