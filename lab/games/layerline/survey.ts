import { surveyOutcome } from '../../../sim/core/survey.ts';
import type { LayerlineConfig } from '../../../sim/layerline/config.ts';

export const surveyor = surveyOutcome<LayerlineConfig>(
  {
    Solving: [
      ['solvedRate', 'share', 'Solved', 'Attempts that light every terminal in time'],
      ['flips', 'count', 'Flips', 'Made in an attempt, undone ones too'],
    ],
  },
  ({ knobs }) => knobs.patience / 2,
);
