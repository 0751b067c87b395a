// How a plan shows on the arena: legal tiles, the path, the attack's shape, and the piece where it would stand.
import { coneTiles } from '../../../../sim/brimstone/aim.ts';
import type { Battle } from '../../../../sim/brimstone/battle.ts';
import { pathBetween, pointOf, TILES, tilesOf } from '../../../../sim/brimstone/grid.ts';
import { Deed, deedOf, movesFrom, otherOf, standOf } from '../../../../sim/brimstone/plays.ts';
import { BLOOD, BONE, EMBER, SIDES, SULPHUR } from '../../../art/brimstone/palette.ts';
import type { Pen } from '../../../art/core/pen.ts';
import { isAt, type Pose } from '../../../boards/brimstone/beats.ts';
import { PLAYER } from './duel.ts';
import { forecastOf } from './forecast.ts';
import { heldKind, type Plan } from './plan.ts';

function light(pen: Pen, place: number, colour: string, opacity: string, edge = 0.03): void {
  const [x, y] = pointOf(place);
  const [width, height] = place < TILES ? [0.86, 0.84] : [1.96, 0.84];
  pen.box(
    x - width / 2,
    y - height / 2 - 0.01,
    width,
    height,
    0.12,
    colour + opacity,
    edge ? { colour, width: edge } : undefined,
  );
}

export function paintMarks(pen: Pen, battle: Battle, plan: Plan, offers: ReadonlyMap<number, number>): void {
  const { play, inspected } = plan;
  for (const [place, offer] of offers) {
    if (standOf(offer) === place) light(pen, place, SIDES[PLAYER].colour, '30', 0.02);
    else light(pen, place, BLOOD, '40', 0.04);
  }
  if (inspected !== null) {
    const isUnit = battle.blueprintAt(inspected).role === 'unit';
    for (const tile of isUnit ? tilesOf(movesFrom(battle, inspected)) : []) pen.disc(...pointOf(tile), 0.08, BONE);
    light(pen, inspected, BONE, '22');
  }
  if (play === null) return;

  const [deed, stand] = [deedOf(play), standOf(play)];
  if (deed === Deed.move || deed === Deed.attack || deed === Deed.deploy) {
    const path = pathBetween(deed === Deed.deploy ? otherOf(play) : battle.actor, stand, battle.free).map(pointOf);
    pen.line(path.flat(), SULPHUR, 0.07);
    pen.disc(...path[0], 0.12, SULPHUR);
  }
  if (deed === Deed.attack) paintShape(pen, battle, play);
}

function paintShape(pen: Pen, battle: Battle, play: number): void {
  const [stand, target] = [standOf(play), otherOf(play)];
  const struck = forecastOf(battle, play).map(({ place }) => place);
  const isCone = battle.blueprintAt(battle.actor).shape === 'cone' && target < TILES;
  for (const tile of isCone ? tilesOf(coneTiles(battle, battle.actor, stand, target)) : [])
    light(pen, tile, EMBER, '80', 0);
  for (const place of struck) light(pen, place, SULPHUR, '55', 0.06);
  if (isCone) return;
  const points = struck.map((place) => (place < TILES ? pointOf(place) : [pointOf(stand)[0], pointOf(place)[1]]));
  pen.line([pointOf(stand), ...points].flat(), EMBER, 0.1);
}

const PLANNED = 0.8;

export function restage(battle: Battle, plan: Plan, poses: Pose[]): Pose[] {
  if (plan.play === null) return poses;
  const [deed, at] = [deedOf(plan.play), pointOf(standOf(plan.play))];
  const kind = heldKind(battle, plan, PLAYER);
  if (kind !== null) {
    const { id, hp } = battle.rules.blueprints[kind];
    return [...poses, { id, seat: PLAYER, at, hp, maxHp: hp, burning: 0, presence: PLANNED, hurt: 0 }];
  }
  if ((deed !== Deed.move && deed !== Deed.attack) || standOf(plan.play) === battle.actor) return poses;
  return poses.map((pose) => (isAt(pose.at, pointOf(battle.actor)) ? { ...pose, at, presence: PLANNED } : pose));
}
