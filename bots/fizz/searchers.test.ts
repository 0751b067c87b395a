import { describe, expect, it, onTestFinished } from 'vitest';
import { record, scriptOf } from '../../sim/core/replay/replay.testkit.ts';
import { Button } from '../../sim/fizz/actions.ts';
import { fizz } from '../../sim/fizz/game.ts';
import { fizzModel } from '../../sim/fizz/model.ts';
import { playBots } from '../core/play.ts';
import { recallNotes } from '../core/recall.ts';
import { checkConduct, forKnobs } from './conduct.testkit.ts';
import { INTENTS } from './intents.ts';
import { bots } from './roster.ts';
import { BUDGET_STEPS, SEARCHERS } from './searchers.ts';
import { OPEN, playField, playPosition, share } from './tiers.testkit.ts';

const [search, mcts] = SEARCHERS;
const wins = ({ seat, outcome }) => outcome.winner === seat;

describe.each(SEARCHERS)('$name', (bot) => {
  checkConduct(bot, { otherMatches: 2, knobSets: 10, steps: 100 });

  it('keeps to its budget at every step, and uses most of it in a fight', () => {
    const { step } = fizzModel;
    let simulated = 0;
    fizzModel.step = (state, actions) => (simulated++, step(state, actions));
    onTestFinished(() => (fizzModel.step = step));
    // mcts takes the allowance for a held action when it chooses that action.
    const advance = bot === mcts ? 4 : 0;
    const spentShare = (play) => {
      let played = (simulated = 0);
      const create = (random) => {
        const player = bot.create(random);
        return {
          act(view) {
            const action = player.act(view);
            expect(simulated).toBeLessThanOrEqual((++played + advance) * BUDGET_STEPS);
            return action;
          },
        };
      };
      play({ ...bot, create });
      return simulated / (played * BUDGET_STEPS);
    };

    const players = [5, 3, 7, 6].map((x) => ({ at: [x, x], extraCans: 3, iceCubes: 1 }));
    expect(spentShare((counted) => playPosition(counted, { grid: OPEN, players }, 60))).toBeGreaterThan(0.8);
    forKnobs(6, (knobs, map) => {
      const config = fizz.parseConfig({ seats: 4, map, maxSteps: 100, knobs });
      spentShare((counted) => {
        const seated = [counted, ...bots.slice(1, 4)];
        expect(playBots({ game: fizz, config, seed: 'budget', bots: seated }).faults).toEqual([]);
      });
    });
  });

  it('steps out of the line of a can', () => {
    const players = [{ at: [5, 5], glue: 99 }, { at: [9, 11] }];
    const cans = [{ at: [4, 5], burstsIn: 6, range: 8 }];
    expect(playPosition(bot, { grid: OPEN, players, cans }, 10).frame.players[0].alive).toBe(true);
  });

  it('kicks its way out of a dead end', () => {
    const grid = ['', '#.........#', '', '#.'];
    const players = [{ at: [1, 1], iceCubes: 1, glue: 99 }, { at: [1, 3] }];
    const cans = [{ at: [2, 1], burstsIn: 15, range: 2 }];
    expect(playPosition(bot, { grid, players, cans }, 20).frame.players[0].alive).toBe(true);
  });

  it('plays the same when it is asked for notes, which can be recalled from its replay', () => {
    const replay = record(`${bot.name},normal`, { rounds: 1, maxSteps: 300 });
    const notes = recallNotes(scriptOf(replay), bots).filter(({ seat }) => seat === 0);
    expect(new Set(notes.map(({ text }) => text)).size).toBeGreaterThan(2);
    if (bot !== search) return;
    for (const { text, goal, path } of notes) {
      expect(Object.values(INTENTS)).toContain(text);
      expect(path.at(-1) ?? goal).toEqual(goal);
    }
  });
});

describe("search's judgement", () => {
  const DEAD_END = OPEN.with(1, '#.#########').with(2, '#.#########');

  it('shuts a rival in a dead end', () => {
    const players = [{ at: [3, 3], shakers: 1 }, { at: [1, 1] }];
    expect(playPosition(search, { grid: DEAD_END, players }, 50).frame.result).toBe(0);
  });

  it('follows a pickup into a dead end only when the rival at its mouth cannot drop a can', () => {
    const takes = (glue) => {
      const players = [
        { at: [1, 3], glue: 99 },
        { at: [2, 3], shakers: 2, glue },
      ];
      const position = { grid: DEAD_END, players, pickups: [{ at: [1, 1], kind: 'extraCan' }] };
      return playPosition(search, position, 30).frame.pickups.length === 0;
    };
    expect([takes(999), takes(0)]).toEqual([true, false]);
  });

  it('kicks a can at a rival in a dead end', () => {
    const grid = ['', '#.........#', '#.#########', '#.#########'];
    const players = [{ at: [2, 1], iceCubes: 1, glue: 99 }, { at: [9, 1] }];
    expect(playPosition(search, { grid, players, cans: [{ at: [3, 1], burstsIn: 25 }] }, 30).frame.result).toBe(0);
  });

  it('sees that a slow can will be set off early', () => {
    const players = [{ at: [5, 5], glue: 99 }, { at: [9, 11] }];
    const cans = [
      { at: [3, 5], burstsIn: 90, range: 8 },
      { at: [3, 4], burstsIn: 4, range: 1 },
    ];
    expect(playPosition(search, { grid: OPEN, players, cans }, 10).frame.players[0].alive).toBe(true);
  });

  it('plans anew when its seat has not done as it chose, as before a fork', () => {
    // Its first plan is to go up, and after two steps down only going on down is in time.
    const grid = ['', '#..', '#.#', '#.#', '#.#', '#..', ...Array(5).fill(''), '#########.'];
    const players = [{ at: [1, 2.9], glue: 99 }, { at: [9, 11] }];
    const cans = [{ at: [1, 3], burstsIn: 14, range: 2 }];
    const chosen = [];
    const overruled = (random) => {
      const player = search.create(random);
      return { act: (view) => (chosen.push(player.act(view)) <= 2 ? Button.Down : chosen.at(-1)) };
    };
    const { frame } = playPosition({ create: overruled }, { grid, players, cans }, 20);
    expect([chosen[0], frame.players[0].alive]).toEqual([Button.Up, true]);
  });

  it('outlasts an idle rival as the ring closes', () => {
    const players = [{ at: [1, 1], glue: 999 }, { at: [4, 4] }];
    expect(playPosition(search, { grid: OPEN, players, startStep: 1380 }, 420).frame.result).toBe(0);
  });
});

describe('a few duels', () => {
  const duels = (names) => playField(names, { seeds: 1, prefix: 'quick', rounds: 1, maps: fizz.maps.slice(0, 2) });

  it('put search ahead of frenzy', () => expect(share(duels(['search', 'frenzy']), wins)).toBeGreaterThan(0.5));
  it('put mcts ahead of random', () => expect(share(duels(['mcts', 'random']), wins)).toBeGreaterThan(0.8));
});
