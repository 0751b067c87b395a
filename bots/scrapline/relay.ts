import { distance, NO_TILE } from '../../sim/scrapline/grid.ts';
import { Verb } from '../../sim/scrapline/orders.ts';
import type { Rig } from '../../sim/scrapline/state.ts';
import type { Dispatch } from './dispatch.ts';
import type { Mining } from './mining.ts';
import { nearest, type Situation } from './situation.ts';

export const isCourier = ({ blueprint }: Rig): boolean => blueprint.drills === 1;

/** Diggers stay at their sources and hand their loads to couriers. Without a courier near, each fends for itself. */
export function directRelay(situation: Situation, mining: Mining, dispatch: Dispatch): void {
  const { workers } = situation.own;
  const { transferLimit } = situation.board.rules.knobs;
  const free = workers.filter((rig) => isCourier(rig) && rig.cargo === 0 && !situation.isCovered(rig.tile, 1));
  const busy: Rig[] = [];

  for (const digger of workers) {
    if (isCourier(digger)) continue;
    const source = mining.sourceOf(digger);
    const isDigging = source !== NO_TILE && distance(digger.tile, source) <= 1;
    const courier = isDigging ? nearest(digger.tile, free) : undefined;
    if (courier === undefined) {
      const isOneComing = workers.some((rig) => isCourier(rig) && distance(rig.tile, digger.tile) <= 4);
      mining.direct(digger, isDigging && isOneComing);
      continue;
    }
    busy.push(...free.splice(free.indexOf(courier), 1));
    const isBeside = distance(digger.tile, courier.tile) === 1;
    if (!isBeside) dispatch.approach(courier, digger.tile, 1);
    const hasLoad = digger.cargo > 0 && digger.cargo >= Math.min(transferLimit, courier.room, digger.blueprint.hold);
    if (isBeside && hasLoad && courier.room > 0) dispatch.give(digger, Verb.Transfer, courier.id);
    else mining.direct(digger, true);
  }
  for (const rig of workers) if (isCourier(rig) && !busy.includes(rig)) mining.direct(rig);
}
