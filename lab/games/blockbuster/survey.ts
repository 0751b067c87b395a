import type { BlockbusterConfig } from '../../../sim/blockbuster/config.ts';
import { surveyOutcome } from '../../../sim/core/survey.ts';

const USUAL_STEPS_A_PLANE = 650;

export const surveyor = surveyOutcome<BlockbusterConfig>(
  {
    Score: [
      ['score', 'count', 'Score', 'Points in a session', 'points'],
      ['stars', 'count', 'Stars', 'From 0 to 3'],
    ],
    Wreckage: [
      ['towers', 'count', 'Topples', 'Structures toppled in a session', 'topples'],
      ['shoved', 'count', 'Blocks shoved', 'Blocks that left home'],
      ['offTable', 'count', 'Blocks off the table', 'Blocks that fell past its edge'],
      ['bestChain', 'count', 'Best chain', 'The most topples in a row'],
      ['calledShots', 'count', 'Called shots', 'Landmarks that were called and fell'],
    ],
  },
  ({ knobs }) => knobs.planes * USUAL_STEPS_A_PLANE,
);
