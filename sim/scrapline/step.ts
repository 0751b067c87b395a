import { SEATS } from './grid.ts';
import type { Orders } from './orders.ts';
import { fireWeapons } from './stages/combat.ts';
import { depositAndTrickle, mine, repair, transfer } from './stages/economy.ts';
import { moveRigs } from './stages/movement.ts';
import { takeOrders } from './stages/orders.ts';
import { advanceRigs, startBuild } from './stages/production.ts';
import { judge } from './stages/verdict.ts';
import type { Remark, ScraplineState } from './state.ts';

export function step({ board, remarks }: ScraplineState, actions: readonly (Orders | null)[]): void {
  if (board.ending !== null) return;
  board.tick++;
  board.happenings = [];
  for (let seat = 0; seat < SEATS; seat++) remarks[seat] = remarkAfter(remarks[seat], actions[seat] ?? null);

  const firstBuild = takeOrders(board, 0, actions[0] ?? null);
  const secondBuild = takeOrders(board, 1, actions[1] ?? null);
  moveRigs(board);
  fireWeapons(board);
  mine(board);
  transfer(board);
  repair(board);
  depositAndTrickle(board);
  advanceRigs(board);
  startBuild(board, 0, firstBuild);
  startBuild(board, 1, secondBuild);
  judge(board);
}

function remarkAfter(before: Remark, orders: Orders | null): Remark {
  return orders === null ? before : { intent: orders.intent ?? before.intent, odds: orders.odds ?? before.odds };
}
