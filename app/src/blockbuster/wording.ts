import type { Knobs } from '../../../sim/blockbuster/config.ts';
import type { BlockbusterFrame } from '../../../sim/blockbuster/frame.ts';

export const formatScore = (score: number): string => score.toLocaleString('en-GB');

export const VERDICTS = ['Still standing', 'A good rattle', 'What a mess!', 'Blockbuster!'];

export function owedFor({ total, stars }: BlockbusterFrame, { oneStar, twoStars, threeStars }: Knobs): string {
  const next = [oneStar, twoStars, threeStars].filter((least) => least > total.score);
  if (next.length === 0) return 'Every star there is';
  return `${formatScore(Math.min(...next) - total.score)} more for ${stars === 0 ? 'a' : 'the next'} star`;
}

export function downfallOf({ plane, round }: BlockbusterFrame): string {
  if (plane.downfall === 'clock') return 'ran out of time';
  if (plane.throw.isDud) return 'was a dud';
  if (plane.downfall === 'floor') return 'ended on the carpet';
  return round.shoved > 0 ? 'lies in the rubble' : 'fell short';
}
