import { describe, expect, it } from 'vitest';
import { fizz } from '../game.ts';
import { frameOf, mapWith, playRounds } from '../play.testkit.ts';

const CORNERS = { '1,1': 'S', '9,1': 'S', '1,11': 'S', '9,11': 'S' };
const DRAW = null;

/** A match whose rounds go to `winners`: in each, everyone else stands on a can of their own, for 3 steps. */
function matchOf(winners, setup) {
  const { seats = 2 } = setup;
  const rounds = winners.map((winner) => Array.from({ length: seats }, (_, seat) => (seat === winner ? '' : 'drop')));
  return playRounds({ seats, map: mapWith(CORNERS), knobs: { fuseSteps: 2 }, ...setup }, rounds);
}

describe('a match', () => {
  it.each([
    [1, [1], 1],
    [1, [DRAW, DRAW, 0], 0],
    [3, [0, 0], 0],
    [3, [0, 1, 1], 1],
    [3, [DRAW, 0, DRAW, 1, 0], 0],
    [5, [1, 1, 1], 1],
    [5, [0, 1, 0, 1, DRAW, DRAW, 1], 1],
  ])('of %i rounds that go %j ends with a majority for seat %i', (rounds, winners, winner) => {
    const { outcome } = matchOf(winners, { rounds });

    expect(outcome).toMatchObject({ winner, reason: 'majority', places: winner === 0 ? [1, 2] : [2, 1] });
    expect(outcome.rounds.map((round) => round.winner)).toEqual(winners);
  });

  it.each([
    [1, [DRAW, DRAW, DRAW]],
    [3, [0, DRAW, DRAW, DRAW, DRAW]],
    [5, [0, 0, 1, 1, 2, 2, DRAW]],
  ])('of %i rounds that go %j is drawn at the cap, and ranks nobody', (rounds, winners) => {
    const { outcome } = matchOf(winners, { rounds, seats: 3 });

    expect(outcome).toMatchObject({ winner: null, reason: 'roundCap', places: [1, 1, 1] });
    expect(outcome.rounds.map((round) => round.winner)).toEqual(winners);
  });

  it('places the losers by rounds won, and equals share a place', () => {
    expect(matchOf([3, 3, 0, 1, 1, 1], { rounds: 5, seats: 4 }).outcome.places).toEqual([3, 1, 4, 2]);
    expect(matchOf([0, 3, 2, 2], { rounds: 3, seats: 4 }).outcome.places).toEqual([2, 4, 1, 2]);
  });

  it.each([
    [2, 0],
    [3, 1],
    [4, 1],
    [6, 1],
  ])('with maxSteps %i is stopped there, drawn, with %i rounds played', (maxSteps, played) => {
    const { frames, outcome } = matchOf([0, 0], { maxSteps });

    expect(frames.at(-1).step).toBe(maxSteps);
    expect(outcome).toMatchObject({ winner: null, reason: 'stepCap', places: [1, 1] });
    expect(outcome.rounds).toHaveLength(played);
  });

  it('that is won in its very last step keeps its winner', () => {
    expect(matchOf([0, 0], { maxSteps: 7 }).outcome).toMatchObject({ winner: 0, reason: 'majority' });
  });
});

describe('a round', () => {
  const map = mapWith({ '1,1': 'S', '9,11': 'S', '1,2': '1', '8,11': '1' }, [0, 1, 0, 0, 0]);
  const digsAndCollects = 'drop, right*10, wait*30, left*10, down*5';

  it('after the first is laid out in a step of its own, with nothing carried over', () => {
    const { frames } = playRounds({ seats: 2, map }, [[`${digsAndCollects}, wait*10, drop`, 'wait*50, drop']]);

    const [opening, end, next] = [frames[0], frames[81], frames[82]];
    expect(end).toMatchObject({ round: 1, result: 0, players: [{ shakers: 1 }, { alive: false }], cans: [[1, 2]] });
    expect(next).toEqual({ ...opening, step: 82, round: 2, wins: [1, 0], events: [expect.anything()] });
  });

  it('takes no action from the dead, or from anyone once it is over', () => {
    const state = fizz.start(fizz.parseConfig({ seats: 3, knobs: { fuseSteps: 0 } }), 'seed');
    const activeAfter = (...inputs) => {
      fizz.step(state, inputs.map(fizz.actions.parse));
      return [0, 1, 2].filter((seat) => fizz.isActive(state, seat));
    };

    expect(activeAfter('drop', 'wait', 'wait')).toEqual([1, 2]);
    expect(activeAfter('wait', 'drop', 'wait')).toEqual([]);
    expect(activeAfter('drop', 'drop', 'drop')).toEqual([0, 1, 2]);
    expect(frameOf(state).cans).toEqual([]);
  });

  it('goes to the survivor of its last step, and not to the clock', () => {
    const { outcome } = matchOf([1], { rounds: 1, knobs: { fuseSteps: 2, roundSteps: 3, suddenDeathSteps: 0 } });

    expect(outcome.rounds).toEqual([{ winner: 1, ending: 'selfKill', steps: 3 }]);
  });

  it('adds to the metrics', () => {
    const knobs = { roundSteps: 120, suddenDeathSteps: 20, ringSteps: 10 };

    const { outcome } = playRounds({ seats: 2, map, knobs }, [
      ['drop', 'drop'],
      ['', 'drop'],
      ['drop'],
      [digsAndCollects],
    ]);

    expect(outcome.rounds).toEqual([
      { winner: null, ending: 'mutual', steps: 31 },
      { winner: 0, ending: 'selfKill', steps: 31 },
      { winner: 1, ending: 'selfKill', steps: 31 },
      { winner: 0, ending: 'ring', steps: 116 },
    ]);
    expect(outcome.metrics).toEqual({
      roundSeconds: { total: 209 / 15, count: 4 },
      drawRate: { total: 1, count: 4 },
      suddenDeathRate: { total: 1, count: 4 },
      selfKillRate: { total: 4, count: 5 },
      shakersCollected: { total: 1, count: 4 },
    });
  });
});

describe('spawns', () => {
  it.each([
    [2, '1,1 9,1 1,11 9,11', '1,1 9,11'],
    [3, '1,1 9,1 1,11 9,11', '1,1 9,1 1,11'],
    [4, '1,1 9,1 1,11 9,11', '1,1 9,1 1,11 9,11'],
    [2, '5,1 1,6 9,6 5,11', '5,1 5,11'],
    [2, '5,5 9,5 1,6 5,7', '9,5 1,6'],
    [3, '4,1 1,2 9,1 5,11', '9,1 1,2 5,11'],
  ])('for %i seats among %s are %s', (seats, spawns, chosen) => {
    const map = mapWith(Object.fromEntries(spawns.split(' ').map((place) => [place, 'S'])));

    const { players } = frameOf(fizz.start(fizz.parseConfig({ seats, map }), 'seed'));

    expect(players.map(({ x, y }) => `${x},${y}`).join(' ')).toBe(chosen);
  });
});
