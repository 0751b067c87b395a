import type { Benchmark } from '../../bench/benchmark.ts';

/** The phone game's save, set up for a match against three Frenzy bots. */
function saveWith(rounds: number): Record<string, string> {
  const setup = { map: 'diner_crossroads', opponents: 3, difficulty: 'frenzy', rounds };
  return { 'fizz.save': JSON.stringify({ version: 1, seen: { howToPlay: true, controlHints: true }, setup }) };
}

export const benchmark: Benchmark = {
  typicalBot: 'normal',
  busiestBot: 'frenzy',
  searchBot: 'search',
  mostRounds: 5,
  learns: true,
  sweptKnobs: ['drop.iceCube=x0.5,x1,x2,x3,x4', 'fuseSteps=24:36:3'],
  phone: {
    busy: { storage: saveWith(5), knobs: {} },
    brief: { storage: saveWith(1), knobs: { roundSteps: 240, suddenDeathSteps: 150, ringSteps: 25 } },
    wayIn: ['[data-screen=home] button[data-primary]', '[data-screen=setup] button[data-primary]'],
    playing: '[data-phase=playing]',
    stick: '[data-control=stick]',
    rematch: '[data-results] button[data-primary]',
  },
  targets: {
    stepsPerSecond: { atLeast: 6_000_000 },
    botStepsPerSecond: { atLeast: 750_000 },
    firstResultMilliseconds: { atMost: 300 },
    copyNanoseconds: { atMost: 50 },
    replayBytes: { atMost: 10_000 },
    verifiesPerSecond: { atLeast: 500 },
    seekMilliseconds: { atMost: 16 },
    searchStepMilliseconds: { atMost: 5 },
    observedStepsPerSecond: { atLeast: 200_000 },
    pythonStepsPerSecond: { atLeast: 50_000 },
    sweepSeconds: { atMost: 30 },
    twoWorkerShare: { atLeast: 0.9 },
    peakMegabytes: { atMost: 500 },
    tenfoldPeakMegabytes: { atMost: 500 },
    rolloverSeconds: { atMost: 30 },
    frameScriptMilliseconds: { atMost: 8 },
    firstLoadKilobytes: { atMost: 1500 },
    rematchGrowthKilobytes: { atMost: 1000 },
    rematchGrowthNodes: { atMost: 0 },
  },
};
