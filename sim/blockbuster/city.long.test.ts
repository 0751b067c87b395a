import { expect, it } from 'vitest';
import { begin, standAwake } from './play.testkit.ts';
import { stepsOf } from './room.ts';

it.each(Array.from({ length: 50 }, (_, seed) => `${seed}`))(
  'kept awake for 60 s, city %s stands and scores nothing',
  (seed) => {
    const state = begin({ aimSeconds: 61 }, seed);
    expect(standAwake(state, stepsOf(60))).toEqual([]);
    state.physics.dispose();
  },
);
