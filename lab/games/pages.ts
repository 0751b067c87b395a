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

export interface GamePage {
  /** Its address is /NAME. */
  readonly name: string;
  readonly label: string;
  /** Whether the top bar of a phone, which has room for few, links to it too. */
  readonly fitsPhone: boolean;
  readonly load: () => Promise<{ default: Component }>;
}

export const GAME_PAGES: readonly GamePage[] = [
  {
    name: 'leagues',
    label: 'Leagues',
    fitsPhone: true,
    load: () => import('./fizz/progression/page/Progression.svelte'),
  },
  { name: 'cards', label: 'Cards', fitsPhone: false, load: () => import('./brimstone/cards/CardLab.svelte') },
];
