import type { ScraplineConfig } from '../../../sim/scrapline/config.ts';
import type { ScraplineFrame } from '../../../sim/scrapline/frame-types.ts';
import type { Pen } from '../../art/core/pen.ts';
import { paintNode, paintScrap } from '../../art/scrapline/ground.ts';
import { HQ_BLOCKS, paintHq } from '../../art/scrapline/hq.ts';
import { SPACE, TEAMS } from '../../art/scrapline/palette.ts';
import { paintCargo, paintGhost, paintRig, type RigLook } from '../../art/scrapline/rigs.ts';
import type { Broadcast } from '../core/broadcast.ts';
import { blocksLost } from './scene.ts';

/** A lead of this much energy, collected or afloat, counts as much as a whole HQ. */
const COLLECTED_SCALE = 2000;
const FLEET_SCALE = 1000;

const MINER: RigLook = { chassis: 'medium', modules: ['drill', 'drill'] };
const rig = (look: RigLook) => (pen: Pen) => paintRig(pen, look, TEAMS[0]);

export const broadcast: Broadcast<ScraplineConfig, ScraplineFrame> = {
  premise: 'Mine energy, build rigs, and destroy the other HQ. At the last tick, more HQ damage wins.',
  backdrop: SPACE,
  legend: [
    {
      label: 'HQ',
      paint(pen) {
        pen.scale(0.52);
        paintHq(pen, TEAMS[0], 6);
      },
    },
    { label: 'Energy', paint: (pen) => paintNode(pen, 1) },
    { label: 'Scrap', paint: (pen) => paintScrap(pen, 5, 90) },
    {
      label: 'Cargo',
      paint(pen) {
        paintRig(pen, MINER, TEAMS[0]);
        paintCargo(pen, 45);
      },
    },
    { label: 'Light', paint: rig({ chassis: 'light', modules: ['blaster'] }) },
    { label: 'Medium', paint: rig({ chassis: 'medium', modules: ['blaster', 'lance'] }) },
    { label: 'Heavy', paint: rig({ chassis: 'heavy', modules: ['lance', 'lance', 'lance'] }) },
    { label: 'Being built', paint: (pen) => paintGhost(pen, MINER, TEAMS[0], 0.5) },
  ],
  longest: ({ knobs, maxSteps }) => Math.min(knobs.ticks, maxSteps ?? Infinity),
  strip({ knobs }, { sides, rigs, ghosts, events }, seat) {
    const side = sides[seat];
    const count = (list: readonly { seat: number }[]): number => list.filter((one) => one.seat === seat).length;
    const hasBadOrder = events.some(({ type, seats }) => type === 'refused' && seats[0] === seat);
    return {
      objective: { label: 'HQ', value: side.hq.hp, left: HQ_BLOCKS - Math.floor(blocksLost(side)), blocks: HQ_BLOCKS },
      figures: [
        { label: 'Collected', value: side.collected },
        { label: 'Bank', value: side.bank },
      ],
      pips: { label: 'Fleet', filled: count(rigs), pending: count(ghosts), of: knobs.fleetCap },
      intent: side.intent || null,
      odds: side.odds,
      alarm: side.silentTicks > 0 ? 'No orders' : hasBadOrder ? 'Bad order' : null,
    };
  },
  lead(_config, { sides: [first, second], rigs, ghosts }) {
    const fleet = [...rigs, ...ghosts].reduce((sum, { seat, cost }) => sum + (seat === 0 ? cost : -cost), 0);
    const hq = (first.hq.hp - second.hq.hp) / first.hq.maxHp;
    return Math.tanh(hq + (first.collected - second.collected) / COLLECTED_SCALE + fleet / FLEET_SCALE);
  },
};
