import type { Metric, Outcome, RoundResult } from '../core/game.ts';
import { STEPS_PER_SECOND } from './grid.ts';
import { ENDING_NAMES, Ending, Fate, NOBODY, Phase } from './kinds.ts';
import type { Board } from './layout.ts';
import { matchStep, matchWinner, roundsWon } from './stages/rounds.ts';
import type { FizzState } from './state.ts';

export const ENDINGS = {
  knockout: "A rival's can",
  selfKill: "The loser's own can",
  hazard: 'A hazard',
  ring: 'The closing ring',
  mutual: 'Draw: nobody left',
  timeout: 'Draw: time ran out',
};

export function outcome(state: FizzState): Outcome | undefined {
  return state.board.phase === Phase.MatchOver ? finalOutcome(state) : undefined;
}

function finalOutcome(state: FizzState): Outcome {
  const { board, rules } = state;
  const winner = matchWinner(state);
  const rounds = finishedRounds(board);
  const metrics = measure(state, rounds);
  const wins = board.chuggers.map(({ seat }) => roundsWon(board, seat));
  if (winner !== NOBODY) {
    const places = wins.map((own) => 1 + wins.filter((other) => other > own).length);
    return { winner, places, reason: 'majority', rounds, metrics };
  }
  // A drawn match ranks nobody, or ratings would name a winner where the result has none.
  const reason = matchStep(board) === rules.config.maxSteps ? 'stepCap' : 'roundCap';
  return { winner: null, places: wins.map(() => 1), reason, rounds, metrics };
}

function finishedRounds(board: Board): RoundResult[] {
  const count = board.round + (board.endingOf(board.round) === Ending.None ? 0 : 1);
  return Array.from({ length: count }, (_, round) => ({
    winner: board.winnerOf(round) === NOBODY ? null : board.winnerOf(round),
    ending: ENDING_NAMES[board.endingOf(round)],
    steps: board.stepsOf(round),
  }));
}

function measure({ board, rules }: FizzState, rounds: readonly RoundResult[]): Record<string, Metric> {
  const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
  const perRound = (total: number): Metric => ({ total, count: rounds.length });
  const deaths = sum(Object.values(Fate).map((fate) => board.deathsBy(fate)));
  return {
    roundSeconds: perRound(sum(rounds.map(({ steps }) => steps)) / STEPS_PER_SECOND),
    drawRate: perRound(rounds.filter(({ winner }) => winner === null).length),
    suddenDeathRate: perRound(rounds.filter(({ steps }) => steps >= rules.suddenDeathStep).length),
    selfKillRate: { total: board.deathsBy(Fate.SelfKill), count: deaths },
    // Unlike the others, this takes in a round that the step cap cut short.
    shakersCollected: { total: board.shakersCollected, count: board.round + 1 },
  };
}
