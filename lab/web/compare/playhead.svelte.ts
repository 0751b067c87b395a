import { onDestroy, untrack } from 'svelte';
import { replaceState } from '$app/navigation';
import { pacedWriter } from '../debug/address.ts';
import { commandFor } from '../match/keys.ts';
import { advance, beginPlayback, pauseAt, type Playback, type Reel } from '../match/playback.ts';
import { onEachPaint } from '../match/paint-clock.ts';
import { withStep } from './address.ts';

export interface Playhead {
  playback: Playback;
  readonly step: number;
  readonly jump: (step: number) => void;
  /** For the window's keydown. */
  readonly obey: (event: KeyboardEvent) => void;
}

/** Calls `tick` before each picture while `isOn` holds, for as long as the calling component lives. */
export function everyPicture(isOn: () => boolean, tick: (elapsedMs: number) => void): void {
  const runs = $derived(isOn());
  $effect(() => (runs ? onEachPaint(tick) : undefined));
}

/** A position on a reel that starts paused, obeys the debugger's keys, and is kept in the address while at rest. */
export function createPlayhead(reel: Reel, firstStep: number): Playhead {
  let playback = $state.raw(pauseAt(beginPlayback(false), reel, firstStep));
  const step = $derived(Math.ceil(playback.position));
  const restingStep = $derived(playback.isPlaying ? undefined : step);

  everyPicture(
    () => playback.isPlaying,
    (elapsedMs) => (playback = advance(playback, reel, elapsedMs)),
  );
  const { pathname } = location;
  const writer = pacedWriter((search) => location.pathname === pathname && replaceState(search, {}));
  $effect(() => {
    const resting = restingStep;
    if (resting !== undefined) untrack(() => writer.write(withStep(location.search, resting)));
  });
  onDestroy(() => writer.stop());

  return {
    get playback() {
      return playback;
    },
    set playback(next) {
      playback = next;
    },
    get step() {
      return step;
    },
    jump: (to) => (playback = pauseAt(playback, reel, to)),
    obey(event) {
      if (event.target instanceof HTMLInputElement && event.target.type !== 'range') return;
      const command = commandFor(event, document.activeElement?.tagName ?? '');
      if (command === undefined) return;
      event.preventDefault();
      playback = command(playback, reel, event.shiftKey);
    },
  };
}
