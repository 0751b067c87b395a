import { InputError, within } from '../../core/errors.ts';
import { checkMap } from './check.ts';
import { formatFirstError } from './finding.ts';
import type { FizzMap } from './map.ts';
import { PACKS } from './shipped.generated.ts';

/** Reads a map to play it. Its folder does not matter, so a draft plays from anywhere. `source` names it in messages. */
export function parseMap(text: string, source: string): FizzMap {
  const { map, errors } = within(source, () => checkMap(text, PACKS));
  if (map === undefined) throw new InputError(formatFirstError(source, errors));
  return map;
}
