// Builds the Rapier world. Nothing is ever removed from it but joints, so a body's index is its place in the order of
// creation: the blocks, the plane, and a loose copy of each part. What is out of play is disabled.
import type { ColliderDesc, RigidBody, RigidBodyDesc, World } from '@dimforge/rapier3d-deterministic-compat';
import { FUSELAGE, PART_KG, PARTS, type PlaneBox } from './airframe.ts';
import type { Block, City } from './city/layout.ts';
import { rapier } from './rapier.ts';
import { GRAVITY, ROOM, STEPS_PER_SECOND, TABLE } from './room.ts';
import { inverse, rotate, subtract, vector } from './vectors.ts';

const WALL = 4;
const WOOD = { friction: 0.5, restitution: 0.15 };
/** Of group 2, and meeting all but that: a part comes loose overlapping the plane, and must not strike it. */
const PLANE_GROUPS = 0x0002_fffd;
const CARPET_FRICTION = 3;
/** Round blocks would otherwise roll for longer than anyone wants to wait. */
const SPIN_DAMPING = { box: 0.15, cylinder: 1.5, cone: 1.5 };

export const planeBody = (city: City): number => city.blocks.length;
export const partBody = (city: City, part: number): number => planeBody(city) + 1 + part;
export const bodyCount = (city: City): number => partBody(city, PARTS.length);

export function buildWorld(city: City): World {
  const { World, RigidBodyDesc, ActiveEvents } = rapier();
  const world = new World(vector(0, -GRAVITY, 0));
  world.timestep = 1 / STEPS_PER_SECOND;
  // The debris governor stands in for continuous collision detection.
  world.maxCcdSubsteps = 0;
  const create = (body: RigidBodyDesc, colliders: readonly ColliderDesc[]): RigidBody => {
    const created = world.createRigidBody(body);
    for (const collider of colliders) world.createCollider(wooden(collider), created);
    return created;
  };
  const felt = (collider: ColliderDesc): ColliderDesc => collider.setActiveEvents(ActiveEvents.CONTACT_FORCE_EVENTS);

  const bodies = city.blocks.map((block) => {
    const { home, turn, shape, kilograms } = block;
    const body = RigidBodyDesc.dynamic().setTranslation(home.x, home.y, home.z).setRotation(turn);
    return create(body.setAngularDamping(SPIN_DAMPING[shape]), [felt(shapeOf(block).setMass(kilograms))]);
  });
  city.blocks.forEach((block, index) => {
    if (block.parent >= 0) join(world, city.blocks[block.parent], block, bodies[block.parent], bodies[index]);
  });

  const spare = (): RigidBodyDesc => RigidBodyDesc.dynamic().setAngularDamping(0.6).setEnabled(false);
  create(
    spare().setCanSleep(false),
    [FUSELAGE, ...PARTS].map((box) =>
      felt(boxOf(box).setTranslation(box.at.x, box.at.y, box.at.z).setDensity(0).setCollisionGroups(PLANE_GROUPS)),
    ),
  );
  for (const part of PARTS) create(spare(), [boxOf(part).setMass(PART_KG).setCollisionGroups(PLANE_GROUPS)]);
  for (const box of roomBoxes()) {
    const collider = wooden(boxOf(box).setTranslation(box.at.x, box.at.y, box.at.z));
    world.createCollider(box.at.y < ROOM.floor ? collider.setFriction(CARPET_FRICTION) : collider);
  }
  return world;
}

function wooden(collider: ColliderDesc): ColliderDesc {
  return collider.setFriction(WOOD.friction).setRestitution(WOOD.restitution);
}

function boxOf({ size }: Pick<PlaneBox, 'size'>): ColliderDesc {
  return rapier().ColliderDesc.cuboid(size.x / 2, size.y / 2, size.z / 2);
}

function shapeOf(block: Block): ColliderDesc {
  return block.shape === 'box' ? boxOf(block) : rapier().ColliderDesc[block.shape](block.size.y / 2, block.size.x / 2);
}

function join(world: World, parent: Block, child: Block, parentBody: RigidBody, childBody: RigidBody): void {
  const [from, to] = [parent, child].map(({ home, turn }) => ({
    anchor: rotate(subtract(child.anchor, home), inverse(turn)),
    frame: inverse(turn),
  }));
  const joint = rapier().JointData.fixed(from.anchor, from.frame, to.anchor, to.frame);
  // The joint alone carries the load between the two, so that all of it is measured.
  world.createImpulseJoint(joint, parentBody, childBody, true).setContactsEnabled(false);
}

/** The table top, the floor, the ceiling and four walls. */
function roomBoxes(): PlaneBox[] {
  const span = (x: readonly number[], y: readonly number[], z: readonly number[]): PlaneBox => ({
    at: vector((x[0] + x[1]) / 2, (y[0] + y[1]) / 2, (z[0] + z[1]) / 2),
    size: vector(x[1] - x[0], y[1] - y[0], z[1] - z[0]),
  });
  const [x, y, z] = [
    [-ROOM.halfWidth, ROOM.halfWidth],
    [ROOM.floor, ROOM.ceiling],
    [ROOM.near, ROOM.far],
  ];
  const beyond = ([low, high]: readonly number[]): number[][] => [
    [low - WALL, low],
    [high, high + WALL],
  ];
  return [
    span([-TABLE.halfWidth, TABLE.halfWidth], [-TABLE.thickness, 0], [TABLE.near, TABLE.far]),
    ...beyond(y).map((outside) => span(x, outside, z)),
    ...beyond(x).map((outside) => span(outside, y, z)),
    ...beyond(z).map((outside) => span(x, y, outside)),
  ];
}
