// A season of a league for bots, as plain JSON that a browser can import. It serves any game of two seats.
import type { GameConfig } from '../../sim/core/game.ts';

export const DIVISION_SIZE = 10;
export const POINTS = { win: 3, draw: 1 } as const;

export interface Member {
  /** Its file's name without the ending, or its folder's. */
  readonly name: string;
  /** A built-in bot's number, or a hash of its files. Null if it could not be read. */
  readonly version: number | string | null;
}

/** All that is frozen when a season starts. */
export interface Charter {
  /** From 1. */
  readonly number: number;
  readonly game: string;
  readonly rulesVersion: number;
  readonly seed: string;
  /** The built-in bot that a newcomer must beat. */
  readonly gatekeeper: string;
  /** What the game's own score is called. */
  readonly scoreName: string;
  /** The map set: each pair meets on this many arenas of each config, once from each side. */
  readonly configs: readonly GameConfig[];
  readonly arenas: number;
  /** A match in which the machine cost a bot more steps than this is left out. */
  readonly faultLimit: number;
  readonly members: readonly Member[];
  /** The members of the season before, best first, with its promotions made. */
  readonly returning: readonly string[];
  /** How the rules differ from that season's, a sentence each. */
  readonly changes: readonly string[];
}

export interface Row {
  readonly name: string;
  /** Without those that were left out. */
  readonly played: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly points: number;
  /** In the game's own score. */
  readonly scoreFor: number;
  readonly scoreAgainst: number;
  /** Matches in which it failed. */
  readonly faults: number;
}

export interface LeftOut {
  /** An index of the run. */
  readonly match: number;
  readonly name: string;
  readonly message: string;
}

/** One run of a season. */
export interface Stage {
  /** Its folder within the season's. */
  readonly run: string;
  /** Best first. */
  readonly rows: readonly Row[];
  readonly leftOut: readonly LeftOut[];
}

export interface Division extends Stage {
  /** The first match between its top two. */
  readonly topMatch: number;
}

export interface Entry {
  readonly name: string;
  readonly isAdmitted: boolean;
  /** Its matches against the gatekeeper; null if it could not be read, which `problem` explains. */
  readonly stage: Stage | null;
  readonly problem: string | null;
}

export interface PlayOff extends Stage {
  /** The upper division's index. */
  readonly division: number;
  readonly holder: string;
  readonly challenger: string;
  readonly winner: string;
}

/** season.json, key for key. It grows as the season is played. */
export interface Season extends Charter {
  readonly format: 'fizzlab-season';
  readonly version: 1;
  /** The newcomers; once all have played, in the order of their seeding. */
  readonly entries: readonly Entry[];
  /** The top one first. */
  readonly divisions: readonly Division[];
  readonly playOffs: readonly PlayOff[];
  /** Next season's divisions. Null until this one is over. */
  readonly next: readonly (readonly string[])[] | null;
}

/** A season under the lab's folder. One that cannot be read has a `problem`. */
export interface SeasonView {
  readonly id: string;
  readonly updatedAt: string;
  readonly isRunning: boolean;
  readonly season: Season | null;
  readonly problem: string | null;
}

export function seasonPath(id: string): string {
  return `/seasons/${encodeURIComponent(id)}`;
}
