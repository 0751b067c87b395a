import type { Structure } from '../city/layout.ts';
import { tell } from '../events.ts';
import { stepsOf, TABLE } from '../room.ts';
import { AWAKE, OFF_TABLE, SHOVED, type BlockbusterView } from '../state.ts';
import { distance } from '../vectors.ts';

export const multiplierOf = ({ session, config }: BlockbusterView): number =>
  1 + session.chain * config.knobs.chainStep;

export function starsOf({ session, config }: BlockbusterView): number {
  const { oneStar, twoStars, threeStars } = config.knobs;
  return [oneStar, twoStars, threeStars].filter((least) => session.total.score >= least).length;
}

/** The share of its blocks that have left home. */
export function damageOf({ marks }: BlockbusterView, { first, end }: Structure): number {
  return marks.subarray(first, end).filter((mark) => mark & SHOVED).length / (end - first);
}

export function runDownChain({ session }: BlockbusterView): void {
  if (session.chainSteps > 0) session.chainSteps--;
  else session.chain = 0;
}

/** Each block pays once for leaving home, and once for leaving the table. */
export function scoreBlocks(view: BlockbusterView): void {
  const { city, motion, marks, session } = view;
  const { displaceDistance, perDisplacedKg, offTable } = view.config.knobs;
  city.blocks.forEach(({ home, kilograms, structure }, block) => {
    if (!(marks[block] & AWAKE)) return;
    const position = motion.position(block);
    if (!(marks[block] & SHOVED) && distance(position, home) >= displaceDistance) {
      marks[block] |= SHOVED;
      session.total.shoved++;
      const points = pay(view, perDisplacedKg * kilograms);
      tell(view, 'blockDisplaced', `Block ${block} is shoved, for ${points}`, { points, structure });
      scoreTopple(view, structure);
    }
    if (!(marks[block] & OFF_TABLE) && position.y < -TABLE.thickness) {
      marks[block] |= OFF_TABLE;
      session.total.offTable++;
      const points = pay(view, offTable);
      tell(view, 'blockOff', `Block ${block} falls off the table, for ${points}`, { points, structure });
    }
  });
}

function scoreTopple(view: BlockbusterView, structure: number): void {
  const { city, session, plane } = view;
  const { toppleFraction, topplePerTier, landmark, calledShot, chainSeconds } = view.config.knobs;
  if (session.toppled.includes(structure) || damageOf(view, city.structures[structure]) < toppleFraction) return;

  const { name, tier, isLandmark } = city.structures[structure];
  const isCalled = plane.called === structure;
  const points = pay(view, topplePerTier * tier * (isLandmark ? landmark : 1) * (isCalled ? calledShot : 1));
  session.toppled = [...session.toppled, structure];
  session.total.towers++;
  session.calledShots += Number(isCalled);
  session.bestChain = Math.max(session.bestChain, ++session.chain);
  session.chainSteps = stepsOf(chainSeconds);
  tell(view, 'towerToppled', `${name} topples${isCalled ? ' as called' : ''}, for ${points}`, { points, structure });
}

function pay(view: BlockbusterView, worth: number): number {
  const points = Math.round(worth * multiplierOf(view));
  view.session.total.score += points;
  return points;
}
