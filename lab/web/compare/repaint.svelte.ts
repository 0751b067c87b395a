import { onMount } from 'svelte';
import type { Scene } from '../../../app/boards/core/board.ts';

/** Gives the scene anew once mounted. A board's canvas is sized, and so wiped, after its first picture is drawn. */
export function repainted(sceneOf: () => Scene): { readonly scene: Scene } {
  let isSized = $state(false);
  const scene = $derived(isSized ? { ...sceneOf() } : sceneOf());
  onMount(() => queueMicrotask(() => (isSized = true)));
  return {
    get scene() {
      return scene;
    },
  };
}
