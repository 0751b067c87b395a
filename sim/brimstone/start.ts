import { createRandom, randomIndex } from '../core/random.ts';
import { Battle, Count } from './battle.ts';
import type { BrimstoneConfig } from './config.ts';
import { LOADOUT_CARDS } from './data/card-set.ts';
import { drawKey, shuffle } from './dice.ts';
import { NEUTRAL, padOf, tileAt } from './grid.ts';
import { rulesOf } from './rules.ts';
import { MS_A_SECOND } from './stages/clocks.ts';

export function start(config: BrimstoneConfig, seed: string): Battle {
  const rules = rulesOf(config);
  const { knobs } = rules;
  const battle = new Battle(rules);
  const { set, obstacles, sides } = config.map;
  const kindOf = (id: string): number => rules.byId.get(id)!.kind;
  drawKey(battle, createRandom('dice', seed));
  for (const { at, terrain, seat = NEUTRAL } of obstacles) battle.put(tileAt(...at), kindOf(terrain), seat);

  sides.forEach((side, seat) => {
    const random = createRandom('side', seed, seat);
    const hero = rules.blueprints[kindOf(side.hero ?? set.heroes[randomIndex(random, set.heroes.length)].id)];
    const pool = (side.cards ?? set.cards.map(({ id }) => id)).map(kindOf);
    const cards = (side.stacked ? pool : shuffle(pool, random)).slice(0, LOADOUT_CARDS);
    const pad = padOf(seat);
    battle.kind[pad] = hero.kind;
    battle.owner[pad] = battle.booked[pad] = seat;
    battle.hp[pad] = battle.heroMaxHp[seat] = side.hp ?? hero.hp;
    battle.due[pad] = seat * knobs.secondStart;
    battle.clockMs[seat] = knobs.clockSeconds * MS_A_SECOND;
    battle.exchangesLeft[seat] = knobs.exchanges;
    battle.items[seat].fill((side.items ?? hero.items).map(kindOf));
    battle.hands[seat].fill(cards.splice(0, Math.min(knobs.openingHand, knobs.handCapacity)));
    battle.decks[seat].fill(cards);
  });
  battle.counts[Count.turn] = 1;
  battle.counts[Count.actor] = padOf(0);
  return battle;
}
