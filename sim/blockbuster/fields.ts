import type { Fields } from '../core/game.ts';
import { hashBytes } from '../core/hash.ts';
import { PARTS } from './airframe.ts';
import { formatControls } from './controls.ts';
import { strengthOf } from './loads.ts';
import { damageOf } from './stages/scoring.ts';
import { ABSENT, AWAKE, JOINED, OFF_TABLE, PARTING, SHOVED, type BlockbusterState } from './state.ts';
import type { Vector } from './vectors.ts';
import { partBody, planeBody } from './world.ts';

const MARKS = Object.entries({
  joined: JOINED,
  parting: PARTING,
  awake: AWAKE,
  shoved: SHOVED,
  offTable: OFF_TABLE,
  absent: ABSENT,
});

const rounded = (value: number): number => Math.round(100 * value) / 100 + 0;
const formatVector = ({ x, y, z }: Vector): string => [x, y, z].map(rounded).join(' ');

/** Places are given to the centimetre, which keeps a trace small. `physics` is a hash of every bit of Rapier's world. */
export function fields(state: BlockbusterState): Fields {
  const { city, motion, marks, restingLoads } = state;
  const { total, before, toppled, isStirring, ...session } = state.session;
  const { held, lost, called, crash, downfall, isBoosting, ...plane } = state.plane;
  const all: Fields = { ...session, ...total, city: city.number, isStirring: Number(isStirring) };
  const put = (owner: string, values: Readonly<Fields>): void => {
    for (const [name, value] of Object.entries(values)) all[`${owner}.${name}`] = value;
  };
  const bodyOf = (body: number): Fields => ({
    at: formatVector(motion.position(body)),
    marks: MARKS.flatMap(([name, bit]) => (marks[body] & bit ? name : [])).join(' ') || 'none',
  });

  all.physics = hashBytes(state.physics.bytes);
  put('before', { ...before });
  put('plane', {
    ...bodyOf(planeBody(city)),
    velocity: formatVector(motion.velocity(planeBody(city))),
    ...plane,
    isBoosting: Number(isBoosting),
    held: formatControls(held),
    lost: lost.join(' ') || 'none',
    called: called ?? 'none',
    crash: crash ? `at ${formatVector(crash.at)}, steps ${crash.firstStep} to ${crash.lastStep}` : 'none',
    downfall: downfall ?? 'none',
  });
  PARTS.forEach(({ name }, part) => put(`parts[${name}]`, bodyOf(partBody(city, part))));
  city.structures.forEach((structure, index) =>
    put(`structures[${index}]`, {
      tier: structure.tier,
      damage: rounded(damageOf(state, structure)),
      toppled: toppled.includes(index) ? `number ${toppled.indexOf(index) + 1}` : 'no',
    }),
  );
  city.blocks.forEach(({ kilograms, parent }, block) => {
    put(`blocks[${block}]`, { ...bodyOf(block), kilograms: rounded(kilograms) });
    if (!(marks[block] & JOINED)) return;
    const { force, torque } = strengthOf(state, block);
    const [restingForce, breakForce, breakTorque] = [restingLoads[2 * block], force, torque].map(rounded);
    put(`blocks[${block}]`, { joinedTo: parent, restingForce, breakForce, breakTorque });
  });
  return all;
}
