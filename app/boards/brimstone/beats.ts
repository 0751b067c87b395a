// A step is shown in up to three beats: the walk, the blow, and what comes of it.
import type { BrimstoneEvent } from '../../../sim/brimstone/events.ts';
import type { BrimstoneFrame, PieceFrame } from '../../../sim/brimstone/frame.ts';
import type { Point } from '../../../sim/core/game.ts';
import { lerp } from '../../art/core/pen.ts';
import { progress } from '../core/motion.ts';

const WALK_SECONDS = 0.32;
const BLOW_SECONDS = 0.26;
const OUTCOME_SECONDS = 0.6;
const QUIET_SECONDS = 0.12;
const OUTCOMES: readonly string[] = ['hit', 'miss', 'harm', 'heal', 'withdraw', 'exchange'];

interface Beats {
  /** At a player's pace. */
  readonly seconds: number;
  /** The shares of the step at which the walk ends and the blow lands. */
  readonly walked: number;
  readonly landed: number;
}

export function beatsOf({ events }: BrimstoneFrame): Beats {
  const walk = events.some(({ type }) => type === 'move' || type === 'deploy' || type === 'turret') ? WALK_SECONDS : 0;
  const blow = events.some(({ roll }) => roll) ? BLOW_SECONDS : 0;
  const seconds = walk + blow + (events.some(({ type }) => OUTCOMES.includes(type)) ? OUTCOME_SECONDS : QUIET_SECONDS);
  return { seconds, walked: walk / seconds, landed: (walk + blow) / seconds };
}

export const isAt = (one: Point, other: Point): boolean => one[0] === other[0] && one[1] === other[1];

function along(path: readonly Point[], share: number): Point {
  const walked = share * (path.length - 1);
  const leg = Math.min(path.length - 2, Math.floor(walked));
  const [from, to] = [path[leg], path[leg + 1]];
  return [lerp(from[0], to[0], walked - leg), lerp(from[1], to[1], walked - leg)];
}

/** A piece as it is drawn. */
export interface Pose extends PieceFrame {
  /** From 0 to 1: how far it has appeared, or how much is left of it. */
  readonly presence: number;
  /** From 1 to 0 after a hit. */
  readonly hurt: number;
}

/** Every piece and both heroes, the furthest first. */
export function posesAt(previous: BrimstoneFrame, frame: BrimstoneFrame, blend: number): Pose[] {
  const { walked, landed } = beatsOf(frame);
  const poses =
    blend < landed
      ? beforeBlow(previous, frame, blend, walked, landed)
      : afterBlow(previous, frame, progress(blend, landed, 1));
  return poses.sort((one, other) => one.at[1] - other.at[1]);
}

const piecesOf = ({ pieces, sides }: BrimstoneFrame): Pose[] =>
  [...pieces, ...sides.map(({ hero }) => hero)].map((piece) => ({ ...piece, presence: 1, hurt: 0 }));

function beforeBlow(
  previous: BrimstoneFrame,
  frame: BrimstoneFrame,
  blend: number,
  walked: number,
  landed: number,
): Pose[] {
  const find = (...types: string[]): BrimstoneEvent | undefined =>
    frame.events.find(({ type }) => types.includes(type));
  const [entry, move, blow] = [find('deploy', 'turret'), find('move'), find('hit', 'miss')];
  const walk = walked === 0 ? 1 : progress(blend, 0, walked);
  const poses = piecesOf(previous);
  const entered = entry && piecesOf(frame).find(({ at }) => isAt(at, move?.path?.at(-1) ?? entry.at));
  if (entry && entered) poses.push({ ...entered, at: entry.at, presence: progress(walk, 0, 0.5) });

  const start = (entry ?? move ?? blow)?.at;
  return poses.map((pose) => {
    if (start === undefined || !isAt(pose.at, start)) return pose;
    const at = move?.path ? along(move.path, walk) : pose.at;
    if (!blow?.roll) return { ...pose, at };
    const away = Math.hypot(blow.roll.at[0] - at[0], blow.roll.at[1] - at[1]) || 1;
    const lunge = (0.36 * Math.sin(Math.PI * progress(blend, walked, landed) ** 2)) / away;
    return { ...pose, at: along([at, blow.roll.at], lunge) };
  });
}

function afterBlow(previous: BrimstoneFrame, { events, ...frame }: BrimstoneFrame, share: number): Pose[] {
  const standing = piecesOf({ ...frame, events }).map((pose) => {
    const shove = events.find(({ type, path }) => type === 'shove' && path && isAt(path[1], pose.at));
    const struckAt = shove?.at ?? pose.at;
    const isHit = events.some(({ type, roll }) => type === 'hit' && roll && isAt(roll.at, struckAt));
    const at = shove?.path ? along(shove.path, progress(share, 0, 0.3)) : pose.at;
    return { ...pose, at, hurt: isHit ? 1 - progress(share, 0, 0.5) : 0 };
  });
  const leaving = events
    .filter(({ type }) => type === 'defeat' || type === 'destroy' || type === 'withdraw')
    .flatMap(({ id, at, seats }): Pose[] => {
      const piece = previous.pieces.find((one) => one.id === id && one.seat === (seats[0] ?? null));
      return piece && share < 0.7 ? [{ ...piece, at, hp: 0, burning: 0, presence: 1 - share / 0.7, hurt: 0 }] : [];
    });
  return [...standing, ...leaving];
}
