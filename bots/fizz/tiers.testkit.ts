import { createRandom } from '../../sim/core/random.ts';
import { fizz } from '../../sim/fizz/game.ts';
import { parseScenario } from '../../sim/fizz/scenario/format.ts';
import { setUp } from '../../sim/fizz/scenario/position.ts';
import { playBots } from '../core/play.ts';
import { bots } from './roster.ts';

export const CALM_MAPS = fizz.maps.filter(
  (map) => !fizz.parseConfig({ seats: 2, map }).map.grid.join('').includes('H'),
);

/** Plays `names` in every rotation, on each map, for each seed. Gives each outcome with the seat of the first name. */
export function playField(names, { seeds, prefix, maps = fizz.maps, watch, ...setup }) {
  const field = names.map((name) => bots.find((bot) => bot.name === name));
  const played = [];
  for (const map of maps) {
    const config = fizz.parseConfig({ seats: field.length, map, ...setup });
    for (let index = 0; index < seeds * field.length; index++) {
      const seat = index % field.length;
      const seated = field.map((_, at) => field[(at - seat + field.length) % field.length]);
      const seed = `${prefix}:${map}:${Math.floor(index / field.length)}`;
      played.push({ seat, map, ...playBots({ game: fizz, config, seed, bots: seated }, watch?.(seat)) });
    }
  }
  return played;
}

export const share = (items, test) => items.filter(test).length / items.length;

/** Seat 0 is the bot and seat 1 follows `rivalInput(step)`. Gives the bot's actions, the events and the last state. */
export function playPosition(bot, position, steps, rivalInput = () => null) {
  const state = setUp(parseScenario({ steps, ...position }));
  const player = bot.create(createRandom('position'));
  const [actions, events] = [[], []];
  for (let step = 1; step <= steps && fizz.isActive(state, 0); step++) {
    actions.push(player.act(fizz.view(state, 0)));
    fizz.step(state, [actions.at(-1), rivalInput(step)]);
    events.push(...fizz.events(fizz.view(state, 'all')));
  }
  return { actions, events, frame: fizz.frame(fizz.view(state, 'all')) };
}

export const OPEN = ['', ...Array(11).fill('#.........#')];
