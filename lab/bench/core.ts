import { playBots, recordBots, type BotMatch } from '../../bots/core/play.ts';
import type { Bot } from '../../bots/core/bot.ts';
import type { Game } from '../../sim/core/game.ts';
import { Script } from '../../sim/core/replay/script.ts';
import { ratePerSecond } from './timing.ts';

const SEEDS_A_MAP = 3;
const COPIES_A_SAMPLE = 200_000;

/** A few matches on every shipped map, with `bot` in every seat that the game has. */
export function fullTables(game: Game, bot: Bot, rounds?: number): BotMatch[] {
  const seats = game.seats.max;
  return game.maps.flatMap((map) => {
    const config = game.parseConfig({ seats, map, rounds });
    const bots = Array.from({ length: seats }, () => bot);
    return Array.from({ length: SEEDS_A_MAP }, (_, index) => ({ game, config, seed: `bench${index}`, bots }));
  });
}

export function recordScripts(matches: readonly BotMatch[]): Script[] {
  return matches.map((match) => new Script(match.game, recordBots(match).replay));
}

/** The rules alone, on the recorded inputs of real matches. Starting each match is part of the time. */
export function bareStepsPerSecond(scripts: readonly Script[], seconds: number): number {
  const inputs = scripts.map(({ lanes }) => lanes[0].map((_, step) => lanes.map((lane) => lane[step])));
  return ratePerSecond(seconds, () =>
    scripts.reduce((steps, script, index) => steps + playInputs(script, inputs[index]), 0),
  );
}

function playInputs(script: Script, inputs: readonly (readonly unknown[])[]): number {
  const { game } = script;
  const state = script.start();
  for (let step = 0; step < inputs.length; step++) game.step(state, inputs[step]);
  game.dispose?.(state);
  return inputs.length;
}

/** How often each type of event comes in those matches, for each thousand steps: what the bare steps had to do. */
export function eventsPerThousandSteps(scripts: readonly Script[]): Record<string, number> {
  const counts: Record<string, number> = {};
  let steps = 0;
  for (const script of scripts) {
    const { game } = script;
    steps += script.steps;
    script.forEachState((state) => {
      for (const { type } of game.events(game.view(state, 'all'))) counts[type] = (counts[type] ?? 0) + 1;
    });
  }
  return Object.fromEntries(
    Object.entries(counts).map(([type, count]) => [type, Math.round((1e4 * count) / steps) / 10]),
  );
}

/** Whole matches: views, bots and rules. */
export function botStepsPerSecond(matches: readonly BotMatch[], seconds: number): number {
  return ratePerSecond(seconds, () => matches.reduce((steps, match) => steps + playBots(match).steps, 0));
}

/** Of a state from the middle of a match, into one that is there already. */
export function copyNanoseconds(script: Script, seconds: number): number {
  const { game } = script;
  const state = script.stateAfter(script.steps >> 1);
  let copy = game.copy(state);
  const copies = ratePerSecond(seconds, () => {
    for (let count = 0; count < COPIES_A_SAMPLE; count++) copy = game.copy(state, copy);
    return COPIES_A_SAMPLE;
  });
  for (const used of [state, copy]) game.dispose?.(used);
  return 1e9 / copies;
}
