import { Count, NONE, type Battle } from './battle.ts';
import type { Command } from './command.ts';
import { padOf, TILES } from './grid.ts';
import { judge } from './judge.ts';
import { choiceOf, Deed, deedOf, otherOf, standOf } from './plays.ts';
import { deploy, deployTurret, draw, exchange, withdraw } from './stages/cards.ts';
import { chargePlaying, chargeThinking, MS_A_SECOND } from './stages/clocks.ts';
import { attack, burnAndMend, removeFallen, walk } from './stages/combat.ts';
import { book, delayAt, passTurn } from './stages/timeline.ts';

/** In a row. A refusal costs no time, so without a limit a broken bot's battle would never end. */
export const MAX_REFUSALS = 20;

/** One command of the side to act. No command is a wait. */
export function step(battle: Battle, commands: readonly (Command | null)[]): void {
  if (battle.ending !== null) return;
  const command = commands[battle.seat] ?? { verb: 'wait' };
  const play = judge(battle, command);
  battle.happenings = [];
  battle.counts[Count.step]++;
  if (typeof play === 'string') refuse(battle, play);
  else takeTurn(battle, play, command.ms);
  if (battle.ending === null && battle.counts[Count.step] >= battle.rules.maxSteps) battle.end('stepCap', NONE);
}

function refuse(battle: Battle, cause: string): void {
  battle.note('refused', battle.actor, { cause });
  if (++battle.counts[Count.refusals] >= MAX_REFUSALS) battle.end('forfeit', 1 - battle.seat);
}

/** `play` must be legal. */
export function takeTurn(battle: Battle, play: number, ms = battle.rules.knobs.thinkingSeconds * MS_A_SECOND): void {
  battle.counts[Count.refusals] = 0;
  chargeThinking(battle, ms);
  if (battle.ending !== null) return;
  const place = act(battle, play);
  if (place < TILES) burnAndMend(battle, place);
  book(battle, place, delayAt(battle, place));
  removeFallen(battle);
  judgeHeroes(battle);
  chargePlaying(battle);
  if (battle.ending !== null) return;
  passTurn(battle);
  // The battle's first turn is not passed to, and so draws nothing. That card is the second mover's amends.
  if (battle.actor >= TILES) draw(battle, battle.seat);
}

/** Gives the place where the actor is afterwards. */
function act(battle: Battle, play: number): number {
  const { actor } = battle;
  const stand = standOf(play);
  switch (deedOf(play)) {
    case Deed.move:
      walk(battle, actor, stand);
      return stand;
    case Deed.attack:
      attack(battle, actor, stand, otherOf(play));
      return stand;
    case Deed.deploy:
      deploy(battle, choiceOf(play), otherOf(play), stand);
      break;
    case Deed.turret:
      deployTurret(battle, choiceOf(play), stand);
      break;
    case Deed.withdraw:
      withdraw(battle, stand);
      break;
    case Deed.exchange:
      exchange(battle, choiceOf(play));
      break;
    default:
      battle.note('wait', actor);
  }
  return actor;
}

function judgeHeroes(battle: Battle): void {
  const [bottom, top] = [battle.hp[padOf(0)], battle.hp[padOf(1)]];
  if (bottom === 0 || top === 0) battle.end('hero', bottom > 0 ? 0 : top > 0 ? 1 : NONE);
}
