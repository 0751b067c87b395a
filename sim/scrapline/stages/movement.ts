// All rigs take their first step at once, then those with a second take that, and so on. No part of it depends on the
// order of the rigs.
import { Ground } from '../arena.ts';
import { neighbour, NO_TILE } from '../grid.ts';
import { note } from '../happenings.ts';
import { firstStep, restOfPath, Verb } from '../orders.ts';
import { DRIVE_PER_TILE } from '../rules.ts';
import type { Board, Rig } from '../state.ts';
import { clearWrecks, hurt } from './damage.ts';

export function moveRigs(board: Board): void {
  let movers: Rig[] = [];
  for (const side of board.sides) for (const rig of side.rigs) if (wantsToStep(rig)) movers.push(rig);
  while (movers.length > 0) {
    for (const rig of movers) beginStep(board, rig);
    bounceChains(board, movers);
    finishSteps(board, movers);
    movers = movers.filter(wantsToStep);
  }
}

function wantsToStep(rig: Rig): boolean {
  return rig.verb === Verb.Move && rig.target !== 0 && rig.drive >= DRIVE_PER_TILE && rig.hitPoints > 0;
}

function beginStep(board: Board, rig: Rig): void {
  rig.facing = firstStep(rig.target);
  rig.target = restOfPath(rig.target);
  rig.next = neighbour(rig.tile, rig.facing);
  if (rig.next === NO_TILE || board.arena.ground[rig.next] !== Ground.Open) bounce(board, rig);
}

/** It ends the rig's move, and costs no drive. */
function bounce(board: Board, rig: Rig): void {
  note(board, 'bounce', rig, rig.next);
  rig.next = NO_TILE;
  rig.verb = Verb.Idle;
}

/** A rig that bounces stands still, and so bounces whoever follows it. */
function bounceChains(board: Board, movers: readonly Rig[]): void {
  for (let hasChanged = true; hasChanged;) {
    hasChanged = false;
    for (const rig of movers) {
      const ahead = rig.next === NO_TILE ? null : board.occupants[rig.next];
      if (ahead === null || ahead.next !== NO_TILE) continue;
      bounce(board, rig);
      hasChanged = true;
    }
  }
}

function finishSteps(board: Board, movers: readonly Rig[]): void {
  const { occupants } = board;
  let hasCrash = false;
  for (const rig of movers) if (rig.next !== NO_TILE && occupants[rig.next]?.next === rig.tile) hasCrash = true;
  for (const rig of movers) if (rig.next !== NO_TILE) occupants[rig.tile] = null;
  for (const rig of movers) {
    if (rig.next === NO_TILE) continue;
    if (occupants[rig.next] !== null) hasCrash = true;
    occupants[rig.next] = rig;
  }
  if (hasCrash) collide(board, movers);

  for (const rig of movers) {
    if (rig.next === NO_TILE) continue;
    rig.tile = rig.next;
    rig.next = NO_TILE;
    rig.drive -= DRIVE_PER_TILE;
    rig.movedIn = board.tick;
  }
  if (hasCrash) clearWrecks(board);
}

const swaps = (one: Rig, other: Rig): boolean => one.next === other.tile && other.next === one.tile;

/** The mass rule: a rig survives only if it is heavier than every rig that it meets. */
function collide(board: Board, movers: readonly Rig[]): void {
  const stepping = movers.filter(({ next }) => next !== NO_TILE);
  const crashes = stepping
    .map((rig) => ({
      rig,
      met: stepping.filter((other) => other !== rig && (other.next === rig.next || swaps(rig, other))),
    }))
    .filter(({ met }) => met.length > 0);
  const crushed = crashes.filter(({ rig, met }) =>
    met.some(({ blueprint }) => blueprint.chassis >= rig.blueprint.chassis),
  );
  // One that is crushed head-on never leaves its tile.
  const stopped = crushed.filter(({ rig, met }) => met.some((other) => swaps(rig, other)));

  for (const { rig, met } of crashes) {
    board.occupants[rig.next] = null;
    for (const other of met) {
      if (stepping.indexOf(rig) < stepping.indexOf(other)) note(board, 'collision', rig, rig.next, 0, other);
    }
  }
  for (const crash of crashes) {
    const { rig, met } = crash;
    if (crushed.includes(crash)) rig.hitPoints = 0;
    else {
      hurt(board, rig, met.length * board.rules.knobs.collisionDamage);
      board.occupants[rig.next] = rig;
    }
  }
  for (const { rig } of stopped) rig.next = NO_TILE;
}
