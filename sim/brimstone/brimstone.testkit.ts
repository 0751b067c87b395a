// Positions in a line or two. The cards here are the tests' own, so balancing the shipped ones breaks no test.
import { Count } from './battle.ts';
import { formatCommand, parseCommand } from './command.ts';
import { SET } from './data/shipped.generated.ts';
import { brimstone } from './game.ts';
import { NEUTRAL, tileAt } from './grid.ts';

const look = { body: 'golem', colour: '#808080' };
const card = (id, changes = {}) => ({
  ...{ id, name: id[0].toUpperCase() + id.slice(1), hp: 10, move: 2, delay: 10 },
  ...{ ability: 'strike', damage: 4, range: 1, aim: 20, look, ...changes },
});
export const PLAIN = ['a', 'b', 'c', 'd', 'e', 'f', 'g'];

export const tile = (text) => tileAt(Number(text[0]), Number(text[2]));

/**
 * `pieces` is by tile: "a0" is card a of seat 0, and terrain may go without a seat. The first is the one to act, unless
 * `commander` says otherwise. `cards` changes the cards by id.
 */
export function position(pieces = {}, { cards = {}, knobs = {}, commander = false, seed = 'test', items = [] } = {}) {
  const set = {
    ...SET,
    cards: PLAIN.map((id) => card(id, cards[id])),
    heroes: [{ id: 'hero', name: 'Hero', hp: 20, items, look }],
    items: [
      { ...card('gun', { ability: 'shot', range: 3 }), move: undefined, kind: 'turret' },
      { id: 'charm', name: 'Charm', kind: 'charm', passives: { fury: 1 } },
    ],
    terrain: [
      { id: 'pillar', name: 'Pillar', look },
      { id: 'altar', name: 'Altar', hp: 4, passives: { fury: 2 }, look },
    ],
  };
  const side = { cards: PLAIN, stacked: true };
  const map = { format: 'brimstone-arena', version: 1, name: 'test', obstacles: [], sides: [side, side], set };
  const config = brimstone.parseConfig(
    JSON.parse(JSON.stringify({ seats: 2, map, knobs: { criticalDamage: 0, ...knobs } })),
  );
  const battle = brimstone.start(config, seed);
  Object.entries(pieces).forEach(([at, name], order) => {
    const [, id, seat] = /^([a-z]+)(\d?)$/.exec(name);
    const { kind, role } = battle.rules.byId.get(id);
    for (const pile of role === 'unit' ? [battle.hands[seat], battle.decks[seat]] : []) {
      if (pile.indexOf(kind) >= 0) battle.shown[seat].add(pile.take(pile.indexOf(kind)));
    }
    battle.put(tile(at), kind, seat === '' ? NEUTRAL : Number(seat));
    battle.due[tile(at)] = 50 + order;
    if (order === 0 && !commander) battle.counts[Count.actor] = tile(at);
  });
  return battle;
}

/** Plays commands for whoever is to act, and gives the last one's sentences. */
export function play(battle, ...texts) {
  for (const text of texts) brimstone.step(battle, Array(2).fill(parseCommand(text)));
  return brimstone.events(brimstone.view(battle, 'all')).map(({ text }) => text);
}

export const frameOf = (battle, seat = 'all') => brimstone.frame(brimstone.view(battle, seat));
export const legal = (battle) => frameOf(battle, battle.seat).legal;
export const hpAt = (battle, ...tiles) => tiles.map((at) => battle.hp[tile(at)]);

/** Each state of a seeded battle, with the command that `bot` then gives. */
export function* statesOf(bot, seed, setup = {}) {
  const battle = brimstone.start(brimstone.parseConfig({ seats: 2, ...setup }), seed);
  while (battle.ending === null) {
    const command = bot.act(brimstone.view(battle, battle.seat));
    yield { battle, text: formatCommand(command) };
    brimstone.step(battle, [command, command]);
  }
}
