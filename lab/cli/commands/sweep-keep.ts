import { relative } from 'node:path';
import { makeKeeper, type Keeper, type Kept } from '../../sweeps/tune/keep.ts';
import type { SweepPlan } from '../../sweeps/types.ts';
import { counted } from '../../web/text/wording.ts';
import type { SweepFlags } from './sweep-flags.ts';
import type { Asked } from './sweep-request.ts';

/** Undefined unless the flags ask for a setting to be written. */
export async function chooseKeeper(
  { game, mapFiles }: Asked,
  plan: SweepPlan,
  flags: SweepFlags,
): Promise<Keeper | undefined> {
  const { writeRules: rulesFile, writeMaps: mapsFolder, editMaps } = flags;
  if (rulesFile === undefined && mapsFolder === undefined && !editMaps) return undefined;
  const keeper = await makeKeeper(game, plan.configs, mapFiles, { rulesFile, mapsFolder, editMaps });
  keeper.check(flags.point === undefined ? plan.points : [plan.points[flags.point]]);
  return keeper;
}

export function describeKept({ maps, rules, leftOut }: Kept, { mapFiles }: Asked, flags: SweepFlags): string[] {
  const where =
    maps.length === 1
      ? relative('', maps[0])
      : `${counted(maps.length, 'map')}${flags.writeMaps ? ` in ${flags.writeMaps}` : ''}`;
  const isShipped = flags.editMaps && maps.some((_, at) => mapFiles[at] === undefined);
  return [
    ...(maps.length > 0 ? [`Wrote the drop weights into ${where}.`] : []),
    ...(isShipped ? ['Run `npm run data` to make the game play the shipped maps as they are now.'] : []),
    ...(rules === null ? [] : [`Wrote ${rules}. Play by it with --rules ${rules}`]),
    ...(leftOut.length > 0
      ? [`A map cannot hold ${leftOut.join(', ')}. Add --write-rules FILE to keep that too.`]
      : []),
  ];
}
