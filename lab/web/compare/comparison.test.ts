import { describe, expect, it } from 'vitest';
import { driverOf, kitOf, record } from '../fork/fork.testkit.ts';
import { Viewing } from '../match/viewing.ts';
import { Comparison } from './comparison.ts';

const kit = await kitOf(await record());
const left = kit.viewing;
const against = async (replay) => new Comparison(left, await Viewing.open(replay));

describe('a comparison', () => {
  it('opens where a longer fuse first shows', async () => {
    const comparison = await against(await record({ knobs: { fuseSteps: 31 } }));
    const { step } = left.timeline.events.find(({ type }) => type === 'drop');
    expect(comparison.finding).toMatchObject({ kind: 'parted', step, causes: [{ name: 'knobs.fuseSteps' }] });
    expect(comparison.firstStep).toBe(step);
    expect(comparison.changesAt(step - 1)).toEqual([]);
    expect(comparison.changesAt(step)).toContainEqual({ name: 'cans[1].burstStep', left: step + 30, right: step + 31 });
    expect(comparison.steps).toBe(Math.max(left.steps, comparison.right.steps));
    expect(comparison.roundEnds).toEqual(expect.arrayContaining([...left.roundEnds, ...comparison.right.roundEnds]));
  });

  it('pays no heed to names', async () => {
    const comparison = await against(await record({ names: ['a', 'b'] }));
    expect([comparison.finding, comparison.firstStep]).toEqual([{ kind: 'same' }, 0]);
  });

  it('tells a replay that stops early from one that parts', async () => {
    const comparison = await against(driverOf(kit, { step: 40 }).take.toReplay());
    expect(comparison.finding).toEqual({ kind: 'lengths', step: 41 });
    expect(comparison.changesAt(45)).toContainEqual({ name: 'roundStep', left: 45, right: 40 });
  });

  it('plays nothing of two games', () => {
    const other = { replay: { game: 'chess' }, steps: 1, roundEnds: [] };
    expect(new Comparison(left, other).finding).toEqual({ kind: 'games' });
  });
});
