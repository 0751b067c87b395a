import { playBots, recordBots, type BotMatch } from '../../bots/core/play.ts';
import type { Bot } from '../../bots/core/bot.ts';
import type { Game } from '../../sim/core/game.ts';
import { Script } from '../../sim/core/replay/script.ts';
import { measureRate, type Rate } from './timing.ts';

const SEEDS_A_MAP = 3;
const COPIES_A_JOB = 100_000;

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
export function bareSteps(scripts: readonly Script[], seconds: number): Rate {
  const jobs = scripts.map((script) => ({
    script,
    inputs: Array.from({ length: script.steps }, (_, index) => [...script.actionsOf(index + 1)]),
  }));
  return measureRate(seconds, jobs, ({ script, inputs }) => playInputs(script, inputs));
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
export function botSteps(matches: readonly BotMatch[], seconds: number): Rate {
  return measureRate(seconds, matches, (match) => playBots(match).steps);
}

export function meanSteps(matches: readonly BotMatch[]): number {
  return matches.reduce((steps, match) => steps + playBots(match).steps, 0) / matches.length;
}

/** Of a state from the middle of a match, into one that is there already. */
export function copies(script: Script, seconds: number): Rate {
  const { game } = script;
  const state = script.stateAfter(script.steps >> 1);
  let copy = game.copy(state);
  const rate = measureRate(seconds, [COPIES_A_JOB], (count) => {
    for (let done = 0; done < count; done++) copy = game.copy(state, copy);
    return count;
  });
  for (const used of [state, copy]) game.dispose?.(used);
  return rate;
}
