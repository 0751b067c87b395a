import { loadControls } from '../../../app/boards/index.ts';
import { recordBots } from '../../../bots/core/play.ts';
import { loadBots, loadRoster } from '../../../bots/index.ts';
import { loadGame } from '../../../sim/index.ts';
import { Viewing } from '../match/viewing.ts';
import { firstDraft } from './draft.ts';
import { startDriver } from './progress.ts';

export async function record({ bots = ['normal', 'hard'], names = bots, seed = 'fork', ...setup } = {}) {
  const game = await loadGame('fizz');
  const config = game.parseConfig({ seats: bots.length, ...setup });
  return recordBots({ game, config, seed, bots: await loadBots('fizz', bots) }, names).replay;
}

export async function kitOf(replay) {
  const [viewing, { bots }, controls] = await Promise.all([
    Viewing.open(replay),
    loadRoster('fizz'),
    loadControls('fizz'),
  ]);
  return { source: 'file:a', title: 'a.json', damage: undefined, viewing, bots, controls };
}

/** `holders` and `knobs` name only what changes. */
export function draftOf({ viewing, bots }, { step = 0, holders = {}, knobs = {} } = {}) {
  const first = firstDraft(viewing.script, bots, step);
  return { step, holders: Object.assign(first.holders, holders), knobs: { ...first.knobs, ...knobs } };
}

export const driverOf = (kit, choices) => startDriver(kit, { source: kit.source, draft: draftOf(kit, choices) });
