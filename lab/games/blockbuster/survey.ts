import type { BlockbusterConfig } from '../../../sim/blockbuster/config.ts';
import { listMetrics, type Surveyor } from '../../../sim/core/survey.ts';

const USUAL_STEPS_A_PLANE = 650;

export const surveyor: Surveyor<BlockbusterConfig> = {
  metrics: listMetrics({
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
  }),
  seriesChart: { title: '', note: '' },
  series: [],
  secondsBetweenMarks: 1,
  layers: [],
  usualSteps: ({ knobs }) => knobs.planes * USUAL_STEPS_A_PLANE,
  watch: () => ({ onStep() {}, finish: ({ metrics }) => ({ metrics, marks: [], layers: [] }) }),
  floorPlan: () => ({ columns: 1, rows: 1, cells: ['open'], spawns: [] }),
  prove: () => [],
};
