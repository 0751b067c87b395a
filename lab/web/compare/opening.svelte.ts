import { poll, type Reading } from '../client/poll.ts';
import type { Opened } from './open.ts';

/** Keeps the replay that `sourceOf` names open. Unlike `live`, it never shows one source's replay under another's name. */
export function opening<T extends Opened>(
  sourceOf: () => string | null,
  open: (source: string) => Promise<T>,
): { readonly reading: Reading<T> } {
  const wanted = $derived(sourceOf());
  let arrived = $state.raw<{ source: string; reading: Reading<T> }>();
  $effect(() => {
    const source = wanted;
    if (source === null) return;
    const stop = poll({ load: () => open(source) }, (reading) => (arrived = { source, reading }));
    return () => {
      stop();
      arrived?.reading.value?.viewing.dispose();
      arrived = undefined;
    };
  });
  return {
    get reading() {
      return arrived?.source === wanted ? arrived.reading : {};
    },
  };
}
