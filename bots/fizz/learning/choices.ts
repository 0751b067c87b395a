// The actions that a learner chooses from, and which of them the rules would let count.
import { Button, directionPressed, type FizzAction } from '../../../sim/fizz/actions.ts';
import { NO_DIRECTION, neighbour } from '../../../sim/fizz/grid.ts';
import type { FizzView } from '../../../sim/fizz/state.ts';
import { offsetAlong, stepsToEdge } from '../gait.ts';

const MOVES = [Button.Up, Button.Down, Button.Left, Button.Right];

/** Where each group starts. A group of moves is in the order of `Direction`. */
export const Choice = { Wait: 0, Move: 1, Drop: 5, MoveAndDrop: 6, MoveAndKick: 10 } as const;

export const CHOICES: readonly FizzAction[] = [
  Button.Wait,
  ...MOVES,
  Button.Drop,
  ...MOVES.map((move) => move | Button.Drop),
  ...MOVES.map((move) => move | Button.Kick),
];

export function choiceOf(action: FizzAction | null, { board, seat }: FizzView): number {
  if (action === null) return Choice.Wait;
  const direction = directionPressed(action, board.chuggers[seat]);
  const drops = (action & Button.Drop) !== 0;
  if (direction === NO_DIRECTION) return drops ? Choice.Drop : Choice.Wait;
  return direction + (drops ? Choice.MoveAndDrop : action & Button.Kick ? Choice.MoveAndKick : Choice.Move);
}

export function maskChoices({ board, rules, seat }: FizzView, into: Uint8Array, at: number): void {
  const me = board.chuggers[seat];
  const speed = rules.speedOf(me);
  const hasCan = rules.cansFreeOf(me) > 0 && me.glue === 0;
  // A sliding can may have left by the time that drops are made.
  const hasRoom = !board.hasCan(me.tile) || board.canAt(me.tile).direction !== NO_DIRECTION;
  into[at + Choice.Wait] = 1;
  into[at + Choice.Drop] = hasCan && hasRoom ? 1 : 0;

  for (let direction = 0; direction < 4; direction++) {
    const ahead = neighbour(me.tile, direction);
    const isBarredByCan = board.hasCan(ahead) && me.iceCubes === 0 && (board.canAt(ahead).walkers & (1 << seat)) === 0;
    const moves = offsetAlong(me, direction) < rules.slack || !(board.isWall(ahead) || isBarredByCan);
    const mayLeave = stepsToEdge(me, direction, speed) <= 1;
    const meetsCan = board.hasCan(ahead) || (mayLeave && board.hasCan(neighbour(ahead, direction)));
    into[at + Choice.Move + direction] = moves ? 1 : 0;
    into[at + Choice.MoveAndDrop + direction] = moves && hasCan && (hasRoom || mayLeave) ? 1 : 0;
    into[at + Choice.MoveAndKick + direction] = me.iceCubes > 0 && meetsCan ? 1 : 0;
  }
}
