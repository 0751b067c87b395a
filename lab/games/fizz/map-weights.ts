// Puts new drop weights into a map's text, and leaves every other character as it is.
import { join } from 'node:path';
import { InputError } from '../../../sim/core/errors.ts';
import type { KnobValues } from '../../../sim/core/knobs.ts';
import { PICKUP_NAMES } from '../../../sim/fizz/kinds.ts';
import { MAX_DROP_WEIGHT } from '../../../sim/fizz/maps/map.ts';
import { SHIPPED_MAPS } from '../../../sim/fizz/maps/shipped.generated.ts';
import type { MapKnobs } from '../tools.ts';
import { ARENAS_FOLDER, MAPS_FOLDER_NAME } from './map-files.ts';

const NAMES = PICKUP_NAMES.map((name) => `drop.${name}`);
const WEIGHTS = /^([^;\r\n]*drop_weights[^;:\r\n]*:)([^;\r\n]*)/im;
const MAX_SCALE = 10_000;

export const mapKnobs: MapKnobs = {
  names: NAMES,
  shippedFile(id) {
    const pack = SHIPPED_MAPS.find(({ name }) => name === id)?.pack;
    return pack ? join(ARENAS_FOLDER, pack, MAPS_FOLDER_NAME, `${id}.map`) : undefined;
  },
  rewrite(text, knobs) {
    const weights = wholeWeights(knobs);
    let next = 0;
    return text.replace(
      WEIGHTS,
      (_, key: string, old: string) => key + old.replace(/\d+/g, () => `${weights[next++]}`),
    );
  },
};

/** A map holds whole numbers and only proportions matter, so 62 and 7.5 become 124 and 15. */
function wholeWeights(knobs: KnobValues): number[] {
  const weights = NAMES.map((name) => knobs[name]);
  for (let scale = 1; scale <= MAX_SCALE && scale * Math.max(...weights) <= MAX_DROP_WEIGHT; scale++) {
    const scaled = weights.map((weight) => weight * scale);
    if (scaled.every((weight) => Math.abs(weight - Math.round(weight)) <= 1e-12 * weight))
      return scaled.map(Math.round);
  }
  throw new InputError(`whole numbers cannot hold the drop weights ${weights.join(', ')}. Give them fewer decimals.`);
}
