import { describe, expect, it } from 'vitest';
import { Fork } from '../../core/replay/fork.ts';
import { record, scriptOf } from '../../core/replay/replay.testkit.ts';
import { Timeline } from '../../core/replay/timeline.ts';
import { fizz } from '../game.ts';
import { stage } from './analysis.testkit.ts';
import { explain } from './explain.ts';

const deathsOf = (timeline) => timeline.events.filter(({ type }) => type === 'death');

function explainFirst(timeline) {
  const [{ step, seats }] = deathsOf(timeline);
  const explanation = explain(timeline, step, seats[0]);
  return { ...explanation, story: explanation.causes.map((cause) => `${cause.step} ${cause.text}`) };
}

describe('the story of a death', () => {
  it('tells of a can that its owner never left', () => {
    const { story, escape, isProven, verdict } = explainFirst(stage(['', '#S.......S#'], ['drop', '']));
    expect(story).toEqual([
      '1 Seat 0 drops can 1 at (1,1).',
      '31 Can 1 bursts at (1,1) as its fuse ends.',
      '31 Seat 0 is popped by the foam of can 1 at (1,1).',
    ]);
    // Tile 3 starts 1.5 tiles away: eight steps of 0.2, the last of which may be the step of the burst.
    expect(escape).toMatchObject({ step: 24, inputs: 'right*8', aliveThrough: 64 });
    expect([escape.path[0], escape.path.at(-1)]).toEqual([
      [1, 1],
      [2.6, 1],
    ]);
    expect(isProven).toBe(true);
    expect(verdict).toBe(
      'The last chance was step 24, 7 steps (0.5\u00a0s) before the death. After its input, "wait", no move could save the player.',
    );
  });

  it('follows a chain back to its first can, and leaves other cans out', () => {
    const rows = ['', '#S..S.....#', '#.........#', '#.........#', '#S........#'];
    const inputs = ['right*5, drop, right*5, drop, down*10', '', 'wait*8, drop, right*20'];
    expect(explainFirst(stage(rows, inputs, { knobs: { startCans: 2 } })).story).toEqual([
      '6 Seat 0 drops can 1 at (2,1).',
      '12 Seat 0 drops can 3 at (3,1).',
      '36 Can 1 bursts at (2,1) as its fuse ends.',
      '36 Can 1 sets off can 3 at (3,1).',
      '36 Seat 1 is popped by the foam of can 3 at (4,1).',
    ]);
  });

  it('tells who dropped a can and who kicked it', () => {
    const inputs = ['drop, left*10, wait*30, right*30, left*10', 'wait*55, right*5, drop, left*20', ''];
    const timeline = stage(['', '#..S1.S..S#'], inputs, { dropWeights: [0, 0, 0, 1, 0] });
    const { story, seat } = explainFirst(timeline);
    expect(seat).toBe(2);
    expect(story.map((line) => line.replace(/^\d+ /, ''))).toEqual([
      'Seat 1 drops can 2 at (7,1).',
      'Seat 0 kicks can 2 right from (7,1).',
      'Can 2 stops at (8,1).',
      'Can 2 bursts at (8,1) as its fuse ends.',
      'Seat 2 is popped by the foam of can 2 at (9,1).',
    ]);
  });

  it('tells of foam that looked spent', () => {
    const { story, escape } = explainFirst(stage(['', '#S.......S#'], ['drop, right*8, wait*23, left', '']));
    expect(story.at(-1)).toBe('33 Seat 0 walks into the foam of can 1 at (2,1), still lethal 2 steps after the burst.');
    expect(escape).toMatchObject({ step: 33, inputs: 'wait' });
  });

  it('tells of the Wax that held the victim', () => {
    const knobs = Object.fromEntries(
      ['shaker', 'extraCan', 'iceCube', 'coffee', 'glue'].map((one) => [`cube.${one}`, 0]),
    );
    const inputs = ['drop, left*10, wait*30, right*15, drop', ''];
    const { story } = explainFirst(stage(['', '#..S1....S#'], inputs, { dropWeights: [0, 0, 0, 0, 1], knobs }));
    expect(story[0]).toBe('54 Seat 0 gets Honeycomb Wax from a Surprise Cube.');
  });

  it('tells of a hazard', () => {
    const { story, escape } = explainFirst(stage(['', '#SH......S#'], ['right*5', ''], { pack: 'diner' }));
    expect(story).toEqual(['76 Seat 0 is popped at (2,1) by a hazard.']);
    expect(escape.step).toBe(74);
  });
});

describe('the escape', () => {
  it('is not to drop at all, for a player who shut themselves in', () => {
    const { escape, isProven } = explainFirst(stage(['', '#S.######S#'], ['wait*4, drop', '']));
    expect({ ...escape, isProven }).toMatchObject({ step: 5, inputs: 'wait', isProven: true });
  });

  it('may be to drop a can, where no move would do', () => {
    // Seat 0 is walled in as the ring comes, and has just the time to blast the block and get through.
    const rows = ['', '#..S######', '###1######', '###.######', '###...S###'];
    const knobs = { roundSteps: 300, suddenDeathSteps: 290, fuseSteps: 10, speed: 6 };
    const { escape } = explainFirst(stage(rows, ['', ''], { knobs }));
    expect(escape.inputs).toContain('drop');
  });

  it('says so when it only outlasts the others', () => {
    const timeline = stage(['', '#S.S.#####'], ['', ''], { knobs: { roundSteps: 200, suddenDeathSteps: 150 } });
    expect(explainFirst(timeline).verdict).toMatch(
      /It works by outlasting the others: the round then ends in step 114\./,
    );
  });

  it('does not exist for a player who never had a way out', () => {
    const timeline = stage(['', '#S#######S#'], ['', ''], { knobs: { roundSteps: 200, suddenDeathSteps: 150 } });
    expect(explainFirst(timeline)).toMatchObject({
      escape: null,
      isProven: true,
      verdict: expect.stringMatching(/step 1 on/),
    });
  });

  it.each(['diner_long_counter', 'beach_tide_pools'])('saves the player when it is played in a fork: %s', (map) => {
    const replay = record('easy,normal,hard,frenzy', { map, rounds: 1 });
    const timeline = new Timeline(scriptOf(replay));
    const last = timeline.events.find(({ type }) => type === 'roundEnd').step;
    for (const { step, seats } of deathsOf(timeline).filter((death) => death.step <= last)) {
      const { escape } = explain(timeline, step, seats[0]);
      const saved = { act: ({ board }) => escape.actions[board.step + 1 - escape.step] ?? null };
      const seated = replay.players.map((name, seat) => ({ name, player: seat === seats[0] ? saved : undefined }));
      const fork = new Fork(scriptOf(replay), { step: escape.step - 1, seats: seated });
      while (fork.steps < escape.aliveThrough) fork.advance();
      const { x, y, alive } = fork.frame().players[seats[0]];
      expect({ at: [x, y], alive }).toEqual({ at: escape.path.at(-1), alive: true });
    }
    expect(deathsOf(timeline).length).toBeGreaterThanOrEqual(3);
  });

  it('is the last one: trying every input from a step later finds none', () => {
    const timeline = stage(['', '#S........#', '#.........#', '#........S#'], ['right*3, down*2, drop', '']);
    const { escape, step: deathStep } = explainFirst(timeline);
    const everyAction = Array.from({ length: 64 }, (_, action) => action);
    const survives = (state, step) =>
      everyAction.some((action) => {
        const next = fizz.copy(state);
        fizz.step(next, [action, null]);
        return next.board.chuggers[0].alive && (step === deathStep || survives(next, step + 1));
      });
    expect(deathStep - escape.step).toBeLessThanOrEqual(3);
    expect(survives(fizz.copy(timeline.stateAt(escape.step)), escape.step + 1)).toBe(false);
  });

  it('is refused for a step without that death', () => {
    expect(() => explain(stage(['', '#S.......S#'], ['drop', '']), 30, 0)).toThrow('seat 0 does not die in step 30.');
  });
});
