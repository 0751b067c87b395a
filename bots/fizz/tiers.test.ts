import { describe, expect, it } from 'vitest';
import { record, scriptOf } from '../../sim/core/replay/replay.testkit.ts';
import { noteAt } from '../../sim/core/replay/notes.ts';
import { Button } from '../../sim/fizz/actions.ts';
import { recallNotes } from '../core/recall.ts';
import { checkConduct } from './conduct.testkit.ts';
import { bots } from './roster.ts';
import { OPEN, playField, playPosition } from './tiers.testkit.ts';
import { TIERS } from './tiers.ts';

const tier = (name) => TIERS.find((one) => one.name === name);

describe.each(TIERS)('$name', (bot) => {
  checkConduct(bot, { otherMatches: 50, knobSets: 40, steps: 400 });

  it("never answers a rival's drop or move before its reaction time has passed", () => {
    const { reactionSteps } = bot.traits;
    const position = { grid: OPEN, players: [{ at: [3, 5] }, { at: [6, 5], shakers: 6 }] };
    const undisturbed = playPosition(bot, position, 60).actions;
    const delays = [Button.Drop, Button.Left].flatMap((button) =>
      Array.from({ length: 20 }, (_, index) => {
        const from = index + 1;
        const { actions } = playPosition(bot, position, 60, (step) => (step >= from ? button : null));
        return actions.findIndex((action, at) => action !== undisturbed[at]) + 1 - from;
      }),
    );
    const answered = delays.filter((delay) => delay > 0);
    expect(Math.min(...answered)).toBeGreaterThan(reactionSteps);
    if (bot.traits.alarmShare === 1) expect(Math.min(...answered)).toBe(reactionSteps + 1);
  });

  it('neither twitches nor stands about', () => {
    const tally = { steps: 0, still: 0, longestWait: 0, twitches: 0 };
    const watch = (seat) => {
      let [heading, turnedAt, waited] = [0, -9, 0];
      return {
        onStep({ board, rules }, actions) {
          // With the ring closed in, there may be nowhere left to go.
          if (actions[seat] === null || board.step >= rules.suddenDeathStep) return;
          const move = actions[seat] & 15;
          waited = move === 0 ? waited + 1 : 0;
          tally.steps++;
          tally.still += Math.sign(waited);
          tally.longestWait = Math.max(tally.longestWait, waited);
          if ((move | heading) === 3 || (move | heading) === 12) {
            tally.twitches += Number(tally.steps - turnedAt <= 2);
            turnedAt = tally.steps;
          }
          heading = move || heading;
        },
      };
    };
    playField([bot.name, 'normal'], { seeds: 2, prefix: 'looks', watch });
    expect(tally.still / tally.steps).toBeLessThan(0.2);
    expect(tally.longestWait).toBeLessThan(5 * 15);
    expect((tally.twitches / tally.steps) * 900, 'about-turns undone within two steps, a minute').toBeLessThan(3);
  });
});

describe('judgement', () => {
  const survivors = (position, steps) =>
    TIERS.filter((bot) => playPosition(bot, position, steps).frame.players[0].alive).map(({ name }) => name);

  it('easy minds a can only when its fuse is nearly out, and normal at once', () => {
    const grid = ['', '#.........#', '#.#########', '', '#.'];
    const players = [{ at: [4, 1], glue: 99 }, { at: [1, 4] }];
    const pickups = [5, 6, 7].map((x) => ({ at: [x, 1], kind: 'extraCan' }));
    const firstHeed = (name) => {
      const [harmless, deadly] = [0, 8].map((range) => {
        const cans = [{ at: [9, 1], burstsIn: 30, range }];
        return playPosition(tier(name), { grid, players, cans, pickups }, 30).actions;
      });
      return deadly.findIndex((action, at) => action !== harmless[at]) + 1;
    };
    expect(firstHeed('easy')).toBeGreaterThan(20);
    expect(firstHeed('normal')).toBe(1);
  });

  it('hard and frenzy see that a slow can will be set off early', () => {
    // The short way out crosses (4,1), which the can at (4,2) reaches in step 8 and not in step 40.
    const grid = ['', '#.........#', '#.##.######', '#.##.######', '', '#.'];
    const cans = [
      { at: [2, 1], burstsIn: 30, range: 1 },
      { at: [4, 2], burstsIn: 40, range: 1 },
      { at: [4, 3], burstsIn: 5, range: 1 },
    ];
    const players = [{ at: [3, 1], glue: 99 }, { at: [1, 5] }];
    expect(survivors({ grid, players, cans }, 35)).toEqual(['hard', 'frenzy']);
  });

  it('hard and frenzy run ahead of the ring', () => {
    const grid = [...OPEN.slice(0, 11), '#.#########'].with(10, '##........#');
    const players = [{ at: [1, 1], glue: 999 }, { at: [1, 11] }];
    const depth = (bot) => {
      const [{ x, y }] = playPosition(bot, { grid, players, startStep: 1350 }, 55).frame.players;
      return Math.round(Math.min(x, y, 10 - x, 12 - y));
    };
    expect(Math.min(depth(tier('hard')), depth(tier('frenzy')))).toBeGreaterThanOrEqual(3);
  });

  it('only frenzy kicks its way out of a dead end', () => {
    const grid = ['', '#.........#', '', '#.'];
    const players = [{ at: [1, 1], iceCubes: 1 }, { at: [1, 3] }];
    expect(survivors({ grid, players, cans: [{ at: [2, 1], burstsIn: 25, range: 2 }] }, 30)).toEqual(['frenzy']);
  });

  it('frenzy kicks a can at a rival in a dead end', () => {
    const grid = ['', '#.........#', '#.#########', '#.#########'];
    const position = {
      grid,
      players: [{ at: [2, 1], iceCubes: 1, glue: 99 }, { at: [9, 1] }],
      cans: [{ at: [3, 1], burstsIn: 25 }],
    };
    const { events, frame } = playPosition(tier('frenzy'), position, 30);
    expect(events.find(({ type }) => type === 'kick')).toMatchObject({ seats: [0], direction: 'right' });
    expect(frame.result).toBe(0);
  });

  it('frenzy takes a pickup that it cannot use, to keep it from a rival', () => {
    const players = [{ at: [2, 2], shakers: 6, glue: 99 }, { at: [8, 10] }];
    const position = { grid: OPEN, players, pickups: [{ at: [2, 1], kind: 'shaker' }] };
    const left = (name) => playPosition(tier(name), position, 15).frame.pickups.length;
    expect([left('hard'), left('frenzy')]).toEqual([1, 0]);
  });
});

describe('notes', () => {
  const replay = record('frenzy,normal', { rounds: 1 });

  it('are recalled from a replay, with a path that ends at the goal', () => {
    const notes = recallNotes(scriptOf({ ...replay, players: ['frenzy', 'normal #2'] }), bots);
    expect(new Set(notes.map(({ seat }) => seat))).toEqual(new Set([0, 1]));
    for (const { goal, path } of notes) expect(path.at(-1) ?? goal).toEqual(goal);
    expect(noteAt(notes, 1, 1)).toMatchObject({ step: 1, seat: 1, text: 'Going to dig' });
    expect(noteAt(notes, 1, 0)).toBeUndefined();
  });

  it('are not made up for a seat that played otherwise', () => {
    const notes = recallNotes(scriptOf({ ...replay, players: ['hard', 'normal'] }), bots);
    expect(new Set(notes.map(({ seat }) => seat))).toEqual(new Set([1]));
  });
});
