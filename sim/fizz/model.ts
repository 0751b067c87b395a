import type { ForwardModel } from '../core/model.ts';
import { randomIndex, type Random } from '../core/random.ts';
import { Button, type FizzAction } from './actions.ts';
import { Agenda } from './agenda.ts';
import { fizz } from './game.ts';
import { TILE_COUNT } from './grid.ts';
import { NOBODY, Phase, Pickup, Terrain } from './kinds.ts';
import { rollWeighted } from './stages/rounds.ts';
import { FizzState, type FizzView } from './state.ts';

// KICK is left out, since walking into a can kicks it too, and so are diagonals, which come to one of their arrows.
const WAITING: readonly FizzAction[] = Object.freeze([Button.Wait]);
const WALKING: readonly FizzAction[] = Object.freeze([...WAITING, Button.Up, Button.Down, Button.Left, Button.Right]);
const ARMED: readonly FizzAction[] = Object.freeze([...WALKING, Button.Drop]);

const NEW_AGENDA = new Agenda();

export const fizzModel = {
  copy: fizz.copy,
  step: fizz.step,
  isActive: fizz.isActive,
  view: fizz.view,
  frame: fizz.frame,
  seatOf: ({ seat }) => seat,
  seatsOf: ({ rules }) => rules.seats,
  sample,
  actions(state, seat) {
    if (!fizz.isActive(state, seat)) return WAITING;
    const { board, rules } = state;
    const chugger = board.chuggers[seat];
    return chugger.glue === 0 && rules.cansFreeOf(chugger) > 0 && !board.hasCan(chugger.tile) ? ARMED : WALKING;
  },
  payoff({ board }, seat) {
    if (board.phase === Phase.Playing) return board.chuggers[seat].alive ? undefined : 0;
    const winner = board.winnerOf(board.round);
    return winner === NOBODY ? 0.5 : Number(winner === seat);
  },
} satisfies ForwardModel<FizzState, FizzAction, FizzView>;

function sample(view: FizzView, random: Random, into?: FizzState): FizzState {
  const { board, rules } = view;
  const state = into?.rules === rules && into.board.cans.length === board.cans.length ? into : emptyStateFor(view);
  const { secrets, agenda } = state;
  state.board.cells.set(board.cells);
  state.events.copyFrom(view.events);
  agenda.copyFrom(NEW_AGENDA);
  agenda.foamUntil = 0;

  // Later rounds are rolled from the key.
  for (let word = 0; word < secrets.key.length; word++) secrets.key[word] = randomIndex(random, 0x1_0000);
  for (let tile = 0; tile < TILE_COUNT; tile++) {
    const mayDrop = board.terrainAt(tile) === Terrain.Block || board.revealStep(tile) !== 0;
    const drop = mayDrop ? rollWeighted(random, rules.dropWeights) : board.pickupAt(tile);
    secrets.setRolls(tile, drop, drop === Pickup.Cube ? rollWeighted(random, rules.cubeWeights) : 0);
    agenda.foamUntil = Math.max(agenda.foamUntil, board.foamUntil(tile));
  }
  return state;
}

/** With as many can slots as the view's board, which for a scenario or a fork may be more than the knobs allow. */
function emptyStateFor({ board, rules }: FizzView): FizzState {
  const state = new FizzState(rules);
  const spareCans = board.cans.length - state.board.cans.length;
  return spareCans === 0 ? state : new FizzState(rules, spareCans);
}
