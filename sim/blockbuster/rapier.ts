import type * as Rapier from '@dimforge/rapier3d-deterministic-compat';

let loaded: typeof Rapier | undefined;
let loading: Promise<void> | undefined;

/** Rapier is 4 MB, so it is loaded only when a session is to be played, and not to list the game. */
export function loadRapier(): Promise<void> {
  return (loading ??= import('@dimforge/rapier3d-deterministic-compat').then(async (module) => {
    await module.init();
    loaded = module;
  }));
}

export function rapier(): typeof Rapier {
  if (loaded === undefined) throw new Error('Await loadRapier() before playing Blockbuster.');
  return loaded;
}
