import { listMetrics, type Surveyor } from '../../../sim/core/survey.ts';
import type { LayerlineConfig } from '../../../sim/layerline/config.ts';

export const surveyor: Surveyor<LayerlineConfig> = {
  metrics: listMetrics({
    Solving: [
      ['solvedRate', 'share', 'Solved', 'Attempts that light every terminal in time'],
      ['flips', 'count', 'Flips', 'Made in an attempt, undone ones too'],
    ],
  }),
  seriesChart: { title: '', note: '' },
  series: [],
  secondsBetweenMarks: 1,
  layers: [],
  usualSteps: ({ knobs }) => knobs.patience / 2,
  watch: () => ({ onStart() {}, onStep() {}, finish: ({ metrics }) => ({ metrics, marks: [], layers: [] }) }),
  floorPlan: ({
    map: {
      size: [columns, rows],
    },
  }) => ({ columns, rows, cells: Array.from({ length: columns * rows }, () => 'open'), spawns: [] }),
  prove: () => [],
};
