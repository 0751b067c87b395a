import type { Design } from '../../sim/scrapline/designs.ts';

/** All that sets one commander apart from another. An edge is a ratio of fighting strength: see `Force`. */
export interface Doctrine {
  /** What it mines with, and how many of them it wants while there is enough to mine. */
  readonly worker: Design;
  readonly workers: number;
  /** Its first `openingWorkers` are of this design. For each worker beyond them it builds so many fighters. */
  readonly opener: Design;
  readonly openingWorkers: number;
  readonly fightersPerWorker: number;
  /** Its workers go to sources that are at most this many steps nearer to the enemy's HQ than to its own. */
  readonly miningReach: number;
  /** They run from within an enemy's range plus this many tiles, and start no trip to within two tiles more. */
  readonly caution: number;

  /** It builds whichever of these best meets the enemy's fleet. */
  readonly fighters: readonly Design[];
  /** How much more a rig is worth to it for each step up in chassis, since few rigs fit in a corridor. */
  readonly bulk: number;
  /** Its first fighters, whatever the enemy has. */
  readonly scouts: readonly Design[];
  /** It replaces its first scout until it has this many light fighters. */
  readonly party: number;
  /** Unarmed rigs that go with the army, and how many for each fighter. */
  readonly support: { readonly design: Design; readonly share: number } | null;
  /** With less of an edge than this, fighters come before workers. */
  readonly safeEdge: number;

  /** The army holds the centre with this edge, and otherwise guards its base. */
  readonly centreEdge: number;
  /** It attacks with this edge over the enemy and what that can build meanwhile, and this many fighters. */
  readonly attackEdge: number;
  readonly attackSize: number;
  /** It breaks off below this edge. */
  readonly retreatEdge: number;
  /** It turns to defend against fighters within this many steps of its HQ. */
  readonly alertSteps: number;
  /** On the march, nobody gets more than this many steps ahead of the rest. */
  readonly slack: number;
  /** It goes after unguarded workers within this many steps of a fighter. */
  readonly huntSteps: number;
  /** It shoots the HQ and ignores the defenders once that would take at most this many ticks. */
  readonly siegeTicks: number;

  /** So many of its light fighters leave the army whenever a worker or the HQ is unguarded. */
  readonly raiders: number;
  /** Fighters back away from whatever they outrange. */
  readonly kites: boolean;
  /** Rigs drive into enemies that they would crush, or trade well with. */
  readonly rams: boolean;
  /** Workers stay at their sources, and this many couriers for each carry the loads home. */
  readonly couriers: number;
}
