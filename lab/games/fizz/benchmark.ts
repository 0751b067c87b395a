import type { Benchmark } from '../../bench/benchmark.ts';

export const benchmark: Benchmark = {
  typicalBot: 'normal',
  busiestBot: 'frenzy',
  searchBot: 'search',
  mostRounds: 5,
  sweptKnobs: ['drop.iceCube=x0.5,x1,x2,x3,x4', 'fuseSteps=24:36:3'],
  targets: {
    stepsPerSecond: { atLeast: 4_000_000 },
    botStepsPerSecond: { atLeast: 400_000 },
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
  },
};
