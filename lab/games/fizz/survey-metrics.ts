import { listMetrics, type MetricInfo, type MetricRow } from '../../../sim/core/survey.ts';

/** When the early leader is named. */
export const EARLY_SECONDS = 20;

const GROUPS: Readonly<Record<string, readonly MetricRow[]>> = {
  Pace: [
    ['roundSeconds', 'seconds', 'Mean round length', 'Seconds that a round lasts', 'round', 'round length'],
    ['drawRate', 'share', 'Draws', 'Rounds that nobody wins', 'draw', 'drawn rounds'],
    ['suddenDeathRate', 'share', 'Sudden death', 'Rounds that last until the ring starts to close'],
    ['firstPickupSeconds', 'seconds', 'Mean time to first pickup', 'In rounds that have one', 'first pickup'],
    ['firstKillSeconds', 'seconds', 'Mean time to first kill', 'By any can, in rounds that have one', 'first kill'],
  ],
  'Causes of death': [
    ['knockoutRate', 'share', 'Knockouts', "Deaths by a rival's can", 'kills'],
    ['selfKillRate', 'share', 'Self-kills', "Deaths by none but the player's own cans", 'suicides'],
    ['hazardDeathRate', 'share', 'Hazard deaths', 'Deaths on a hazard'],
    ['ringDeathRate', 'share', 'Ring deaths', 'Deaths in the closing ring'],
  ],
  Pickups: [
    ['shakersCollected', 'count', 'Shakers', 'Collected by all players in a round, those in cubes too'],
    ['extraCansCollected', 'count', 'Extra Cans', 'Collected by all players in a round, those in cubes too'],
    ['iceCubesCollected', 'count', 'Ice Cubes', 'Collected by all players in a round, those in cubes too'],
    ['cubesOpened', 'count', 'Surprise Cubes', 'Opened by all players in a round'],
    ['shakerCapRate', 'share', 'Shaker cap reached', 'Rounds in which someone reaches it', 'shaker cap'],
    ['extraCanCapRate', 'share', 'Extra Can cap reached', 'Rounds in which someone reaches it', 'extra can cap'],
    ['iceCubeCapRate', 'share', 'Ice Cube cap reached', 'Rounds in which someone reaches it', 'ice cube cap'],
    [
      'earlyLeaderWinRate',
      'share',
      'Early leader wins',
      `Decided rounds won by the living player with the most upgrades at ${EARLY_SECONDS} s, if one had`,
      'early leader',
      'snowball',
    ],
  ],
};

export const METRICS: readonly MetricInfo[] = listMetrics(GROUPS);
