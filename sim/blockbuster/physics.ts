import type { EventQueue, ImpulseJoint, RigidBody, World } from '@dimforge/rapier3d-deterministic-compat';
import { rapier } from './rapier.ts';
import { scale, type Vector } from './vectors.ts';

/** What a contact is with, when it is with no body: the table, the floor or a wall. */
export const ROOM_BODY = -1;

/** What one body felt from another in the last step. Rapier reports the normal force alone, and not friction. */
export interface Contact {
  readonly body: number;
  readonly other: number;
  /** Which of the body's colliders: on the plane, 0 is the fuselage and the parts follow. */
  readonly collider: number;
  readonly force: Vector;
}

interface Live {
  readonly world: World;
  readonly queue: EventQueue;
  readonly bodies: readonly RigidBody[];
  /** By the body that is the child. */
  readonly joints: ReadonlyMap<number, ImpulseJoint>;
  /** By a collider's handle. */
  readonly owners: ReadonlyMap<number, readonly [body: number, collider: number]>;
}

/**
 * A Rapier world, as a snapshot, a live world or both. It comes alive only to be changed, so the copies that a
 * timeline keeps hold none of Rapier's memory.
 */
export class Physics {
  private live: Live | undefined;
  private snapshot: Uint8Array | undefined;

  constructor(from: World | Uint8Array) {
    if (from instanceof Uint8Array) this.snapshot = from;
    else this.live = open(from);
  }

  /** Not to be changed. */
  get bytes(): Uint8Array {
    return (this.snapshot ??= this.change().world.takeSnapshot());
  }

  body(index: number): RigidBody {
    return this.change().bodies[index];
  }

  removeJoint(child: number): void {
    const { world, joints } = this.change();
    world.removeImpulseJoint(joints.get(child)!, true);
  }

  step(): Contact[] {
    const { world, queue, owners } = this.change();
    const contacts: Contact[] = [];
    world.step(queue);
    queue.drainContactForceEvents((event) => {
      const [first, second] = [event.collider1(), event.collider2()].map((handle) => owners.get(handle));
      // Rapier gives the force on the second.
      const force = event.totalForce();
      if (first) {
        contacts.push({ body: first[0], collider: first[1], other: second?.[0] ?? ROOM_BODY, force: scale(force, -1) });
      }
      if (second) contacts.push({ body: second[0], collider: second[1], other: first?.[0] ?? ROOM_BODY, force });
    });
    return contacts;
  }

  /** Frees Rapier's memory. It must not be used afterwards. */
  dispose(): void {
    this.live?.world.free();
    this.live?.queue.free();
    this.live = undefined;
  }

  private change(): Live {
    this.live ??= open(rapier().World.restoreSnapshot(this.snapshot!));
    this.snapshot = undefined;
    return this.live;
  }
}

function open(world: World): Live {
  const bodies = world.bodies.getAll();
  const owners = new Map<number, [number, number]>();
  bodies.forEach((body, index) => {
    for (let collider = 0; collider < body.numColliders(); collider++) {
      owners.set(body.collider(collider).handle, [index, collider]);
    }
  });
  const joints = new Map(world.impulseJoints.getAll().map((joint) => [bodies.indexOf(joint.body2()), joint]));
  return { world, queue: new (rapier().EventQueue)(true), bodies, joints, owners };
}
