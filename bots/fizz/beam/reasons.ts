import type { Note } from '../../../sim/core/match.ts';
import { Button } from '../../../sim/fizz/actions.ts';
import { pointOf } from '../../../sim/fizz/grid.ts';
import { INTENTS, type Intent } from '../intents.ts';
import { digYield } from '../reach.ts';
import { isRingDue } from './bearings.ts';
import type { Outlook } from './outlook.ts';
import type { Line } from './planner.ts';
import { gearOf } from './riches.ts';
import { WORTH } from './worths.ts';

/** Puts a plan in the words of the tiers' notes. `lines` run from the root, where `outlook` is, to the plan's end. */
export function describePlan(lines: readonly Line[], outlook: Outlook): Note {
  const tiles = lines.map(({ state }) => state.board.chuggers[outlook.scene.me.seat].tile);
  const path = tiles.filter((tile, index) => index > 0 && tile !== tiles[index - 1]);
  return { text: INTENTS[intentOf(lines, outlook)], goal: pointOf(tiles[tiles.length - 1]), path: path.map(pointOf) };
}

function intentOf(lines: readonly Line[], { scene, forecast }: Outlook): Intent {
  const { board, rules, me } = scene;
  const [, first] = lines;
  const last = lines[lines.length - 1];
  const has = ({ actions }: Line, button: number): boolean => actions.some((action) => (action & button) !== 0);
  const seesWin = last.worth >= WORTH.win / 2;
  const isInDanger = forecast.spellsOf(me.tile) > 0;
  const digsAt = (tile: number): boolean => digYield(board, forecast, tile, rules.rangeOf(me)) > 0;

  if (last.worth <= -WORTH.draw) return 'lastStand';
  if (has(first, Button.Kick)) return isInDanger && !seesWin && first.peril > WORTH.cramp ? 'kickOut' : 'kickAt';
  if (has(first, Button.Drop)) {
    if (first.worth >= WORTH.win / 2) return 'finish';
    return !seesWin && digsAt(me.tile) ? 'dropToDig' : 'attack';
  }
  if (seesWin) return 'trap';
  const meThen = last.state.board.chuggers[me.seat];
  if (gearOf(meThen) > gearOf(me)) return 'collect';
  if (isInDanger) return 'flee';
  if (lines.some(({ state }) => digsAt(state.board.chuggers[me.seat].tile))) return 'dig';
  return isRingDue(scene) ? 'ring' : 'hunt';
}
