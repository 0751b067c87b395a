import { describe, expect, it } from 'vitest';
import { fizz } from '../../fizz/game.ts';
import { diffScripts } from './diff.ts';
import { record, scriptOf, withLongerFuse } from './replay.testkit.ts';
import { keepVerified } from './salvage.ts';
import { Timeline } from './timeline.ts';
import { diffTrace, parseTrace, recordTrace } from './trace.ts';

const replay = record('hard,normal', { rounds: 1 });
const drops = new Timeline(scriptOf(replay)).events.filter(({ type }) => type === 'drop');

/** What a fuse that is a step too long does first, from step `from` on. */
function firstSymptom(from) {
  const { step } = drops.find((drop) => drop.step >= from);
  const cans = drops.filter((drop) => drop.step === step);
  return {
    step,
    fields: cans.map(({ can }) => ({ name: `cans[${can}].burstStep`, left: step + 30, right: step + 31 })),
  };
}

describe('diffScripts', () => {
  it('finds no difference between a replay and itself', () => {
    expect(diffScripts(scriptOf(replay), scriptOf(structuredClone(replay)))).toBeUndefined();
  });

  it('locates a changed knob, and names it as the cause', () => {
    const longer = record('hard,normal', { rounds: 1, knobs: { fuseSteps: 31 } });
    const causes = [{ name: 'knobs.fuseSteps', left: 30, right: 31 }];
    expect(diffScripts(scriptOf(replay), scriptOf(longer))).toEqual({ ...firstSymptom(0), causes });
  });

  it('parts at the start for another seed', () => {
    const { step, causes } = diffScripts(scriptOf(replay), scriptOf(record('hard,normal', { rounds: 1 }, 'other')));
    expect({ step, causes }).toEqual({ step: 0, causes: [{ name: 'seed', left: 'test', right: 'other' }] });
  });

  it('parts where the shorter one stops', () => {
    const start = keepVerified(fizz, { ...replay, checkpoints: replay.checkpoints.slice(0, 2) }).replay;
    const fields = [{ name: 'steps', left: 150, right: replay.result.steps }];
    expect(diffScripts(scriptOf(start), scriptOf(replay))).toEqual({ step: 151, fields, causes: [] });
  });
});

describe('a trace', () => {
  const trace = parseTrace(JSON.parse(JSON.stringify(recordTrace(scriptOf(replay)))));

  it('agrees with the rules that made it', () => {
    expect(diffTrace(trace, scriptOf(replay))).toBeUndefined();
  });

  it.each([0, 100, 217])('locates a one-step change to the fuse, planted from step %i on', (from) => {
    expect(diffTrace(trace, scriptOf(replay, withLongerFuse(from)))).toMatchObject(firstSymptom(from));
  });
});
