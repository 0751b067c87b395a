import { unknownName } from '../../sim/core/names.ts';
import type { Surveyor } from '../../sim/core/survey.ts';

const SURVEYORS = new Map<string, () => Promise<{ surveyor: Surveyor }>>([
  ['fizz', () => import('./fizz/survey.ts')],
  ['scrapline', () => import('./scrapline/survey.ts')],
  ['layerline', () => import('./layerline/survey.ts')],
  ['brimstone', () => import('./brimstone/survey.ts')],
  ['blockbuster', () => import('./blockbuster/survey.ts')],
]);

export async function loadSurveyor(gameId: string): Promise<Surveyor> {
  const load = SURVEYORS.get(gameId);
  if (load === undefined) throw unknownName('game', gameId, [...SURVEYORS.keys()]);
  return (await load()).surveyor;
}
