import { lab, rgb } from 'd3';
import { describe, expect, it } from 'vitest';
import { loadBots } from '../../../bots/index.ts';
import { recordBots } from '../../../bots/core/play.ts';
import { Script } from '../../../sim/core/replay/script.ts';
import { Timeline } from '../../../sim/core/replay/timeline.ts';
import { fizz } from '../../../sim/fizz/game.ts';
import { GAME_IDS } from '../../../sim/index.ts';
import { loadBoard } from '../index.ts';
import { board } from './board.ts';
import { busyScene, recordingSurface } from './board.testkit.ts';
import { FRENZY_RED } from './palette.ts';

function draw(scene) {
  const { surface, calls } = recordingSurface();
  board.draw(surface, scene, 40);
  return calls;
}

const picture = (scene) => JSON.stringify(draw(scene));
const withFrame = (scene, changes) => ({ ...scene, frame: { ...scene.frame, ...changes } });
const withDetail = (scene, changes) => withFrame(scene, { detail: { ...scene.frame.detail, ...changes } });
const withPlayer = (scene, changes) =>
  withFrame(scene, { players: scene.frame.players.with(3, { ...scene.frame.players[3], ...changes }) });

describe('the registry', () => {
  it.each(GAME_IDS)('has a board for %s', async (id) => {
    expect((await loadBoard(id)).seats.length).toBeGreaterThan(0);
  });

  it('refuses an unknown game', () => expect(loadBoard('chess')).rejects.toThrow(/unknown game "chess"/));
});

describe('drawing', () => {
  const scene = busyScene();

  it('depends on the scene alone, and leaves the context as it was', () => {
    const first = picture(scene);
    picture(busyScene('beach_kiosk'));
    expect(picture(scene)).toBe(first);
    const count = (wanted) => draw(scene).filter(({ name }) => name === wanted).length;
    expect(count('restore')).toBe(count('save'));
  });

  it('shows each thing that a frame can say', () => {
    const variants = [
      scene,
      busyScene('beach_kiosk'),
      busyScene('diner', 'quiet'),
      busyScene('diner', 'active'),
      ...['cans', 'foam', 'closed', 'closing'].map((part) => withDetail(scene, { [part]: [] })),
      ...['shaker', 'extraCan', 'iceCube', 'cube'].map((name) => withFrame(scene, { pickups: [[6, 3, name]] })),
      ...[{ wax: 5 }, { glue: 5 }, { coffee: 5 }, { alive: false }].map((change) => withPlayer(scene, change)),
      withFrame(scene, { grid: scene.frame.grid.with(3, '#.........#') }),
    ];
    expect(new Set(variants.map(picture)).size).toBe(variants.length);
  });

  it('puts a player part of the way between two frames', () => {
    const moved = { ...withPlayer(scene, { x: 8 }), blend: 0.25 };
    expect(
      draw(moved)
        .filter(({ name }) => name === 'translate')
        .map(({ args }) => args),
    ).toContainEqual([725, 500]);
  });

  it('does not blend across the start of a round', () => {
    const next = withFrame(withPlayer(scene, { x: 1, y: 11 }), { round: 2 });
    expect(picture({ ...next, blend: 0.25 })).toBe(picture({ ...next, previous: next.frame }));
  });

  it('ends with the fuse ring of a can that a player stands on', () => {
    const last = draw(scene).findLast(({ name }) => ['arc', 'ellipse', 'roundRect', 'lineTo'].includes(name));
    expect(last).toMatchObject({ name: 'arc', origin: [750, 550] });
    expect((last.args[4] - last.args[3]) / (2 * Math.PI)).toBeCloseTo(3 / 30);
  });

  it('clips foam to its tiles', () => {
    const foamy = withDetail(busyScene('diner', 'quiet'), { closed: [], closing: [] });
    const calls = draw(foamy);
    const tiles = foamy.frame.detail.foam.map(({ at: [x, y] }) => [x * 100 - 50, y * 100 - 50, 100, 100]);
    expect(calls.filter(({ name }) => name === 'rect').map(({ args }) => args)).toEqual(tiles);
    const rim = calls.findIndex(({ args }) => args[0] === FRENZY_RED);
    expect(calls.slice(0, rim).map(({ name }) => name)).toContain('clip');
  });

  const extremes = { fuseSteps: 0, foamSteps: 300, ringSteps: 1, roundSteps: 40 };
  it.each([...fizz.maps.map((map) => [map, {}]), [fizz.maps[0], extremes]])(
    'is sound on %s with %j',
    async (map, knobs) => {
      const config = fizz.parseConfig({ seats: 2, map, knobs: { roundSteps: 480, ...knobs } });
      const bots = await loadBots('fizz', ['random', 'random']);
      const timeline = new Timeline(new Script(fizz, recordBots({ game: fizz, config, seed: '1', bots }).replay));
      for (let step = 0; step <= timeline.steps; step += Math.ceil(timeline.steps / 12)) {
        const calls = draw({ config, previous: timeline.frameAt(step - 1), frame: timeline.frameAt(step), blend: 0.5 });
        const isUnsound = (value) => /NaN|Infinity|undefined|^#.*-/.test(String(value));
        const hasNegativeRadius = ({ name, args }) => name === 'ellipse' && args[2] < 0;
        expect(calls.filter((call) => call.args.some(isUnsound) || hasNegativeRadius(call))).toEqual([]);
      }
    },
  );
});

describe('status', () => {
  const { config, frame } = busyScene();

  it('gives the round, the time left and the news', () => {
    expect(board.status(config, frame)).toEqual({
      stage: 'Round 1',
      clock: '1:58',
      alert: 'Sudden death',
      result: null,
    });
    expect(board.status(config, { ...frame, result: 0 }).result).toEqual({ winner: 0 });
    expect(board.status(config, { ...frame, result: 'draw' }).result).toEqual({ winner: null });
  });

  it("gives a seat's score and conditions", () => {
    const status = board.seatStatus(config, { ...frame, wins: [0, 1, 0, 0] }, 1);
    expect(status).toMatchObject({ score: 1, target: 2, isOut: false, conditions: ['Wax 2 s'] });
  });
});

describe('seat colours', () => {
  // Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
  const VISIONS = {
    protanopia: [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
    deuteranopia: [0.367, 0.861, -0.228, 0.28, 0.673, 0.047, -0.012, 0.043, 0.969],
    tritanopia: [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
  };

  it.each(Object.entries(VISIONS))('stay apart under %s', (_, matrix) => {
    const seen = board.seats.map(({ colour }) => {
      const { r, g, b } = rgb(colour);
      const linear = [r, g, b].map((value) => (value / 255) ** 2.2);
      const channel = (row) => linear.reduce((sum, value, column) => sum + value * matrix[row * 3 + column], 0);
      return lab(rgb(...[0, 1, 2].map((row) => 255 * Math.min(1, Math.max(0, channel(row))) ** (1 / 2.2))));
    });
    const gaps = seen.flatMap((one, seat) =>
      seen.slice(seat + 1).map((other) => Math.hypot(one.l - other.l, one.a - other.a, one.b - other.b)),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(20);
  });
});
