// The pages that a game adds to the lab. Browsers import this file, so it stands apart from index.ts, which needs Node.
import type { Component } from 'svelte';
import { unknownName } from '../../sim/core/names.ts';

const MAP_EDITORS = new Map<string, () => Promise<{ default: Component }>>([
  ['fizz', () => import('./fizz/editor/MapEditor.svelte')],
  ['layerline', () => import('./layerline/page/BoardLab.svelte')],
]);

export async function loadMapEditor(gameId: string): Promise<Component> {
  const load = MAP_EDITORS.get(gameId);
  if (load === undefined) throw unknownName('game', gameId, [...MAP_EDITORS.keys()]);
  return (await load()).default;
}

/** Only Fizz Frenzy has leagues and a store. */
export async function loadProgressionPage(): Promise<Component> {
  return (await import('./fizz/progression/page/Progression.svelte')).default;
}

/** Only Brimstone has cards. */
export async function loadCardsPage(): Promise<Component> {
  return (await import('./brimstone/cards/CardLab.svelte')).default;
}
