import type { Game, GameConfig } from '../../sim/core/game.ts';
import type { KnobValues } from '../../sim/core/knobs.ts';
import { tidy } from './axes.ts';
import type { SweepPoint } from './types.ts';

/** What a point does to the knobs. */
export type Setting = Pick<SweepPoint, 'knobs' | 'factors'>;

/** The knobs that a setting changes on one map, with their values there. A whole knob's product is rounded. */
export function changesOn(game: Pick<Game, 'knobs'>, config: GameConfig, { knobs, factors }: Setting): KnobValues {
  const products = Object.entries(factors).map(([name, factor]): [string, number] => {
    const product = tidy(config.knobs[name] * factor);
    return [name, game.knobs.find((knob) => knob.name === name)?.whole ? Math.round(product) : product];
  });
  return { ...knobs, ...Object.fromEntries(products) };
}

/** Throws an input error for a setting that the game refuses on that map. */
export function applySetting(game: Game, config: GameConfig, setting: Setting, seats: number): GameConfig {
  return game.parseConfig({ ...config, seats, knobs: { ...config.knobs, ...changesOn(game, config, setting) } });
}
