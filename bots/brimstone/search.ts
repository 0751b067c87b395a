// Tries its likeliest plays in battles sampled from its view, and keeps halving the field.
import type { Battle } from '../../sim/brimstone/battle.ts';
import { firstOf, has, padOf } from '../../sim/brimstone/grid.ts';
import { choiceOf, Deed, deedOf, listPlays, otherOf } from '../../sim/brimstone/plays.ts';
import { takeTurn } from '../../sim/brimstone/step.ts';
import { sample, type BrimstoneView } from '../../sim/brimstone/view.ts';
import type { Random } from '../../sim/core/random.ts';
import { greediestPlay, worthOf } from './greed.ts';

// The budget is counted in playouts and not in time, so the bot plays alike on every machine.
const FIELD = 8;
const FIRST_SAMPLES = 2;
const PLAYOUT_TURNS = 7;
/** How much greed's opinion counts beside the playouts', which are few. */
const GREED_WEIGHT = 0.3;
const SAMENESS_COST = 0.7;

// In hit points of a usual unit.
const PRESENCE = 5;
const FULL_HEALTH = 12;
const HERO_POINT = 1.15;
const WIN = 60;
/** Of a unit's worth. */
const ALTAR_SHARE = 0.6;

export interface Candidate {
  readonly play: number;
  /** What greed makes of it. */
  readonly worth: number;
  /** The sum of its playouts' leads, and their number. */
  total: number;
  playouts: number;
}

export class Search {
  private world: Battle | undefined;
  private trial: Battle | undefined;

  constructor(private readonly random: Random) {}

  choose(view: BrimstoneView): Candidate {
    let field = this.shortlist(view.battle);
    const scoreOf = ({ total, playouts, worth }: Candidate): number => total / playouts + GREED_WEIGHT * worth;
    for (let samples = FIRST_SAMPLES; field.length > 1; samples *= 2) {
      for (let round = 0; round < samples; round++) {
        // Every candidate meets the same hidden cards and dice, so luck cancels between them.
        const world = (this.world = sample(view, this.random, this.world));
        world.happenings = null;
        for (const candidate of field) {
          candidate.total += this.playOut(world, candidate.play);
          candidate.playouts++;
        }
      }
      field = field.sort((one, other) => scoreOf(other) - scoreOf(one)).slice(0, Math.ceil(field.length / 2));
    }
    return field[0];
  }

  /** The greediest plays, with each further one of a card or a target marked down so that the list is varied. */
  private shortlist(battle: Battle): Candidate[] {
    const taken = new Map<number, number>();
    return listPlays(battle)
      .map((play) => ({ play, worth: worthOf(battle, play) + this.random() / 100 }))
      .sort((one, other) => other.worth - one.worth)
      .map(({ play, worth }) => {
        const family = familyOf(play);
        const earlier = taken.get(family) ?? 0;
        taken.set(family, earlier + 1);
        return { play, worth, rank: worth - SAMENESS_COST * earlier };
      })
      .sort((one, other) => other.rank - one.rank)
      .slice(0, FIELD)
      .map(({ play, worth }) => ({ play, worth, total: 0, playouts: 0 }));
  }

  private playOut(world: Battle, play: number): number {
    const battle = (this.trial = world.clone(this.trial));
    takeTurn(battle, play);
    for (let turn = 0; turn < PLAYOUT_TURNS && battle.ending === null; turn++) {
      takeTurn(battle, greediestPlay(battle, this.random));
    }
    const { seat } = world;
    const result = battle.winner === null ? 0 : battle.winner === seat ? WIN : -WIN;
    return result + strengthOf(battle, seat) - strengthOf(battle, 1 - seat);
  }
}

function familyOf(play: number): number {
  const deed = deedOf(play);
  return deed + 8 * (deed === Deed.attack ? otherOf(play) : deed === Deed.deploy ? choiceOf(play) : 0);
}

/** In hit points of a usual unit. A piece counts by its share of them, since a frail card is not a worse one. */
function strengthOf(battle: Battle, seat: number): number {
  let strength = HERO_POINT * battle.hp[padOf(seat)];
  for (let rest = battle.tilesHeldBy(seat); rest !== 0; rest &= rest - 1) {
    const tile = firstOf(rest);
    const left = Math.max(0, battle.hp[tile] - battle.burning[tile]) / Math.max(1, battle.maxHpAt(tile));
    strength += (has(battle.terrain, tile) ? ALTAR_SHARE : 1) * (PRESENCE + FULL_HEALTH * left);
  }
  return strength;
}
