import { describe, expect, it } from 'vitest';
import { verifyReplay } from '../../../sim/core/replay/verify.ts';
import { draftOf, driverOf, kitOf, record } from './fork.testkit.ts';
import { progressOf, startDriver } from './progress.ts';

const replay = await record();
const kit = await kitOf(replay);
const { game } = kit.viewing.script;
const takeOf = (choices, from = kit) => driverOf(from, choices).take;
const play = (take, inputs) => inputs.forEach((text) => take.advance(game.actions.parse(text)));

function finish(take) {
  while (take.outcome === undefined) take.advance(null);
  return take;
}

describe('a take', () => {
  it.each([{}, { 0: 'recorded' }])('is the original when it changes nothing: %o', (holders) => {
    const take = finish(takeOf({ step: 40, holders }));
    take.advance(null);
    expect(take.toReplay()).toEqual(replay);
    expect(take.parting()).toBeUndefined();
    expect(take.inputs).toHaveLength(replay.result.steps - 40);
    expect(take.reel.roundEnds).toEqual(kit.viewing.roundEnds);
    expect(take.moments.at(-1).text).toMatch(/^(normal|hard) wins round/);
  });

  it('parts under a new fuse at the next drop, and not before', () => {
    const { step } = kit.viewing.timeline.events.find((event) => event.type === 'drop' && event.step > 40);
    const take = takeOf({ step: 40, holders: ['recorded', 'recorded'], knobs: { fuseSteps: '31' } });
    while (take.parting() === undefined) take.advance(null);
    expect(take.steps).toBe(step);
    expect(take.parting()).toMatchObject({ step, causes: [{ name: 'knobs.fuseSteps', left: 30, right: 31 }] });
    expect(take.scene(1).config.knobs.fuseSteps).toBe(31);
  });

  it("records the person's inputs in a replay that verifies at any step", () => {
    const take = takeOf({ step: 5, holders: { 1: 'keyboard' } });
    play(take, ['up', 'left+drop']);
    expect(take.toReplay()).toMatchObject({ players: ['normal', 'human'], result: { steps: 7, unfinished: true } });
    expect(take.toReplay().actions).toContain('left+drop');
    expect(verifyReplay(game, take.toReplay()).ok).toBe(true);
    expect(verifyReplay(game, finish(take).toReplay()).ok).toBe(true);
  });

  it('takes steps back without a trace', () => {
    const [straight, wandering] = [0, 1].map(() => takeOf({ step: 5, holders: ['keyboard'] }));
    for (const take of [straight, wandering]) play(take, ['right', 'right']);
    expect(finish(wandering).parting()).toBeDefined();
    wandering.retake(wandering.inputs.slice(0, 2));
    expect([wandering.toReplay(), wandering.scene(1)]).toEqual([straight.toReplay(), straight.scene(1)]);
    wandering.retake([]);
    expect([wandering.steps, wandering.parting(), wandering.moments]).toEqual([5, undefined, []]);
  });

  it('plays on from the end of an unfinished replay', async () => {
    const take = finish(takeOf({ step: 40 }, await kitOf(takeOf({ step: 40 }).toReplay())));
    expect([take.toReplay(), take.parting()]).toEqual([replay, undefined]);
  });

  it('is made again from its progress', () => {
    const choices = { step: 5, holders: ['keyboard'], knobs: { speed: '5' } };
    const take = takeOf(choices);
    play(take, ['right', 'drop', 'down']);
    take.advance(null);
    const saved = JSON.stringify(progressOf(kit, draftOf(kit, choices), take));
    expect(startDriver(kit, JSON.parse(saved)).take.toReplay()).toEqual(take.toReplay());
  });
});
