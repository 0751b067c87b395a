// What a side may say in its turn, and how that is written.
import { InputError, quote } from '../core/errors.ts';
import type { Point } from '../core/game.ts';
import { unknownName } from '../core/names.ts';

export type Target = Point | 'hero';

type Order =
  | { readonly verb: 'wait' }
  | { readonly verb: 'move'; readonly to: Point }
  | { readonly verb: 'attack'; readonly target: Target }
  | { readonly verb: 'moveAndAttack'; readonly to: Point; readonly target: Target }
  | { readonly verb: 'deploy'; readonly card: string; readonly at: Point; readonly to?: Point }
  | { readonly verb: 'deployTurret'; readonly item: string; readonly at: Point }
  | { readonly verb: 'withdraw'; readonly at: Point }
  | { readonly verb: 'exchange'; readonly cards: readonly string[] };

/** `ms` is how long the side thought. The rules have no clock, so time reaches them here and is recorded. */
export type Command = Order & { readonly ms?: number };

const MAX_COMMAND_LENGTH = 300;
export const MAX_THINKING_MS = 9_999_999;

const TILE = '(\\d,\\d)';
const TARGET = '(\\d,\\d|hero)';
const ID = '[a-z][a-z0-9-]*';
const point = (text: string): Point => [Number(text[0]), Number(text[2])];
const target = (text: string): Target => (text === 'hero' ? text : point(text));

/** For each verb: an example of what follows it, the pattern of that, and how to read its groups. */
const FORMS: Readonly<Record<Command['verb'], readonly [string, string, (...groups: string[]) => Order]>> = {
  wait: ['', '', () => ({ verb: 'wait' })],
  move: [' 1,3', TILE, (to) => ({ verb: 'move', to: point(to) })],
  attack: [' 2,2', TARGET, (at) => ({ verb: 'attack', target: target(at) })],
  moveAndAttack: [
    ' 1,0 hero',
    `${TILE} ${TARGET}`,
    (to, at) => ({ verb: 'moveAndAttack', to: point(to), target: target(at) }),
  ],
  deploy: [
    ' cinder-knight 1,4 to 1,3',
    `(${ID}) ${TILE}(?: to ${TILE})?`,
    (card, at, to) => ({ verb: 'deploy', card, at: point(at), ...(to && { to: point(to) }) }),
  ],
  deployTurret: [' ballista 0,4', `(${ID}) ${TILE}`, (item, at) => ({ verb: 'deployTurret', item, at: point(at) })],
  withdraw: [' 1,3', TILE, (at) => ({ verb: 'withdraw', at: point(at) })],
  exchange: [' mire-archer ember-mage', `(${ID}(?: ${ID})*)`, (ids) => ({ verb: 'exchange', cards: ids.split(' ') })],
};

export const VERBS = Object.keys(FORMS) as readonly Command['verb'][];
const PATTERNS = new Map(VERBS.map((verb) => [verb, new RegExp(`^${FORMS[verb][1]}$`)]));

/** Takes any letter case and spacing, and tiles in brackets as the log writes them. */
export function parseCommand(text: string): Command {
  if (text.length > MAX_COMMAND_LENGTH) {
    throw new InputError(`${quote(text)} is no command: it has more than ${MAX_COMMAND_LENGTH} characters.`);
  }
  const tidy = text
    .toLowerCase()
    .replace(/[\s()]+/g, ' ')
    .replace(/ ?, ?/g, ',')
    .trim();
  const [, word, rest, ms] = /^(\S*) ?(.*?)(?: ?\bin (\d{1,7}) ?ms)?$/.exec(tidy) ?? [];
  const verb = VERBS.find((one) => one.toLowerCase() === word);
  if (verb === undefined) throw unknownName('command', word, VERBS);
  const [example, , read] = FORMS[verb];
  const groups = PATTERNS.get(verb)?.exec(rest);
  if (!groups) throw new InputError(`${quote(text)} is no command. Write it as in "${verb}${example}".`);
  return { ...read(...groups.slice(1)), ...(ms && { ms: Number(ms) }) };
}

export function formatCommand(command: Command): string {
  return [command.verb, ...wordsOf(command), ...(command.ms === undefined ? [] : [`in ${command.ms}ms`])].join(' ');
}

function wordsOf(order: Order): readonly (Point | string)[] {
  switch (order.verb) {
    case 'wait':
      return [];
    case 'move':
      return [order.to];
    case 'attack':
      return [order.target];
    case 'moveAndAttack':
      return [order.to, order.target];
    case 'deploy':
      return [order.card, order.at, ...(order.to ? ['to', order.to] : [])];
    case 'deployTurret':
      return [order.item, order.at];
    case 'withdraw':
      return [order.at];
    case 'exchange':
      return order.cards;
  }
}
