import { describe, expect, it } from 'vitest';
import { expectRefusal, fizzlab, scratchFolder } from '../../../cli/cli.testkit.ts';
import { marginOf, measureGates } from './measure.ts';

const USUAL = {
  seed: 's',
  collected: [1000, 1000],
  winner: 0,
  ticks: 200,
  contactTick: 50,
  isHqKill: true,
  isTiebreak: false,
  isComeback: false,
};
const bout = (bots, more) => ({ ...USUAL, bots: bots.split(' '), ...more });
const gate = (name, field, challenge = []) => measureGates('a', { field, challenge }).find((one) => one.name === name);

describe('a gate', () => {
  it('takes its median from the real matches, and includes its bounds', () => {
    const lengths = (...all) => [
      ...all.map((ticks) => bout('rush heavy', { ticks })),
      bout('starter ghost', { ticks: 1 }),
    ];
    expect(
      [[100, 180, 300], [100, 179, 300], [250, 270], [261]].map((all) => gate('medianLength', lengths(...all))),
    ).toMatchObject([
      { value: 180, holds: true },
      { value: 179, holds: false },
      { value: 260, holds: true },
      { value: 261, holds: false },
    ]);
  });

  it('leaves draws out of the shares of decided matches', () => {
    const draw = bout('a b', { winner: null, isHqKill: false, isTiebreak: true });
    const field = [
      bout('a b', { isComeback: true }),
      bout('a b'),
      bout('a b'),
      bout('a b', { isHqKill: false, isTiebreak: true }),
      draw,
    ];
    expect(['hqKillRate', 'comebackRate', 'tiebreakRate'].map((name) => gate(name, field).value)).toEqual([
      0.75, 0.25, 0.4,
    ]);
  });

  it('of the ghost counts another result, or 30% of the energy, from either seat', () => {
    const field = [
      bout('doorman ghost'),
      bout('doorman rush', { collected: [701, 0] }),
      bout('starter doorman', { winner: 1, collected: [0, 700] }),
      bout('doorman heavy', { winner: null }),
      bout('doorman swarm', { collected: [1300, 0] }),
    ];
    expect(gate('ghost.doorman', field)).toMatchObject({ value: 0.75, holds: true });
    expect(gate('ghost.doorman', field.slice(0, 2))).toMatchObject({ value: 0, holds: false });
  });

  it('of an archetype counts a draw as half, and does not hold without a match', () => {
    const challenge = [0, 0, null, 1].map((winner) => bout('kiter balanced', { winner }));
    expect(gate('archetype.kiter', [], challenge)).toMatchObject({ value: 0.625, holds: false });
    expect(marginOf(gate('archetype.kiter', [], challenge))).toBeCloseTo(-0.025 / 0.6);
    expect(gate('archetype.rush', [], challenge)).toMatchObject({ value: null, holds: false });
  });
});

it('the command measures each class apart, and fails rules that break the game', () => {
  const args = [
    'scrapline',
    'gates',
    '--arenas',
    '1',
    '--map',
    'open,fixtures/scrapline/maps/narrows.map',
    '--set',
    'hqHitPoints=10000',
  ];
  const out = ['--set', 'ticks=100', '--out', scratchFolder()];
  const { status, json } = fizzlab(...args, ...out, '--json');
  const { gates } = json();
  expect([status, gates.length, [...new Set(gates.map(({ mapClass }) => mapClass))]]).toEqual([
    1,
    36,
    ['open', 'narrows'],
  ]);
  expect(gates.slice(0, 2)).toMatchObject([
    { name: 'medianLength', mapClass: 'open', value: 100, holds: false },
    { name: 'hqKillRate', mapClass: 'open', value: 0, holds: false },
  ]);
  expect(fizzlab(...args, ...out).stdout).toContain(
    'Median length fails on narrows: 100 (95%: 100 to 100), and the target is 180 to 260.',
  );
  expectRefusal(fizzlab('scrapline', 'gates', '--knob', 'salvage=0,1'), /Did you mean "salvageRate"/);
});
