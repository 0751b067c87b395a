import { recordBots } from '../../../bots/core/play.ts';
import { loadBots } from '../../../bots/index.ts';
import { playMatch } from '../../../sim/core/match.ts';
import { Recorder } from '../../../sim/core/replay/record.ts';
import { loadAnalyst, loadGame } from '../../../sim/index.ts';
import { Viewing } from '../match/viewing.ts';

export const game = await loadGame('fizz');
export const analyst = await loadAnalyst(game);

const GRID = ['###########', '#S.......S#', ...Array(9).fill('#.........#'), '#S.......S#', '###########'];
const config = game.parseConfig({
  seats: 2,
  map: { name: 'open', pack: 'diner', dropWeights: [1, 0, 0, 0, 0], grid: GRID },
});

/**
 * Two like rounds on an open floor, written out so that no change to a bot moves them. Seat 0 tries a kick that is
 * refused in step 2, drops a can at (1,1) in step 5 and stands on it until it bursts. Seat 1 walks left in steps 1 to 4.
 */
export function carelessReplay(names = ['Ann', 'Bob']) {
  const scripted = (inputs) => ({ act: (view) => game.actions.parse(inputs[game.frame(view).roundStep] ?? 'wait') });
  const players = [scripted(['wait', 'kick', 'wait', 'wait', 'drop']), scripted(Array(4).fill('left'))];
  const recorder = new Recorder(game, config, '1', names);
  return recorder.toReplay(playMatch(game, config, '1', players, recorder));
}

export const FIRST_DEATH = { step: 35, seat: 0 };
export const SECOND_DEATH = { step: 71, seat: 0 };

/** A real match, long enough to have several checkpoints. */
export async function botReplay() {
  const bots = await loadBots('fizz', ['easy', 'normal', 'hard']);
  return recordBots({ game, config: game.parseConfig({ seats: 3 }), seed: '2', bots }).replay;
}

export async function studyOf(replay) {
  return { viewing: await Viewing.open(replay), analyst };
}
