import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { recordBots } from '../../../bots/core/play.ts';
import { greedy } from '../../../bots/brimstone/roster.ts';
import { InputError } from '../../core/errors.ts';
import { verifyReplay } from '../../core/replay/verify.ts';
import { brimstone } from '../game.ts';
import { parseCampaign } from './campaign.ts';
import { ARENAS, CAMPAIGN, SET } from './shipped.generated.ts';

const edited = (original, edit) => {
  const copy = structuredClone(original);
  edit(copy);
  return copy;
};
const read = (value) => brimstone.parseMap(JSON.stringify(value), 'mine.json');
const record = (map) =>
  recordBots({ game: brimstone, config: brimstone.parseConfig({ seats: 2, map }), seed: '1', bots: [greedy, greedy] });

describe('the shipped set', () => {
  it('has 28 cards whose ids never change, and no two of which fight or look alike', () => {
    expect(SET.cards.map(({ id }) => id).join(' ')).toBe(
      'cinder-knight mire-archer ember-mage ash-hound gate-warden slag-pikeman storm-caller pit-reaver lantern-nun soot-imp ' +
        'basalt-golem dusk-stalker frost-wisp siege-breaker war-herald blood-moth thorn-toad bone-arbalest chain-jailer ' +
        'grave-reaper sulphur-drake pyre-lancer scar-berserker bog-troll plague-doctor gale-monk smoke-dancer glass-spider',
    );
    const ways = SET.cards.map(({ ability, range, move, passives }) =>
      [ability, range, move, Object.keys(passives)].join(),
    );
    const figures = [...SET.cards, ...SET.heroes].map(({ look: { body, head, held } }) => [body, head, held].join());
    expect([new Set(ways).size, new Set(figures).size]).toEqual([28, 28 + SET.heroes.length]);
  });

  it('has arenas that are the same from either side', () => {
    for (const { obstacles } of ARENAS) {
      const turned = obstacles.map(({ at: [x, y], terrain, seat }) => ({
        at: [3 - x, 5 - y],
        terrain,
        seat: seat === undefined ? seat : 1 - seat,
      }));
      expect(turned.reverse()).toEqual(obstacles);
    }
  });

  it('has a campaign with an altar in every encounter, which earns every card', () => {
    const altars = SET.terrain.filter(({ passives }) => Object.keys(passives).length > 0).map(({ id }) => id);
    expect(
      CAMPAIGN.encounters.filter(({ arena }) => arena.obstacles.some(({ terrain }) => altars.includes(terrain))),
    ).toHaveLength(8);
    expect([...CAMPAIGN.starter, ...CAMPAIGN.encounters.flatMap(({ rewards }) => rewards)]).toHaveLength(28);
  });
});

describe("a designer's file", () => {
  it('brings a new card and its knobs, and its replay needs nothing else', () => {
    const set = edited(SET, (copy) => {
      copy.passives.push({ id: 'haste', name: 'Haste', stat: 'move', who: 'side' });
      copy.cards = [...copy.cards.slice(3, 9), { ...copy.cards[0], id: 'newcomer', passives: { haste: 1 } }];
    });
    const { replay } = record(read(set));
    expect(replay.config.knobs).toMatchObject({ 'newcomer.haste': 1 });
    expect(replay.actions.join()).toContain('deploy newcomer');
    expect(verifyReplay(brimstone, JSON.parse(JSON.stringify(replay))).ok).toBe(true);
  });

  it.each([
    [(set) => (set.cards[2].hp = 0), 'cards[2].hp: it must be a whole number from 1 to 999.'],
    [(set) => delete set.cards[2].hp, 'cards[2].hp: this is missing'],
    [(set) => (set.cards[2].health = 3), 'cards[2]: unknown key "health"'],
    [(set) => (set.cards[0].passives = { armor: 1 }), 'cinder-knight: unknown passive "armor". Did you mean "armour"?'],
    [(set) => (set.cards[0].ability = 'strik'), 'cinder-knight: unknown ability "strik". Did you mean "strike"?'],
    [(set) => (set.cards[1].id = 'ballista'), 'the id "ballista" is given twice.'],
    [(set) => (set.terrain[0].passives = { armour: 1 }), 'pillar: the passive "armour" would reach nobody'],
    [(set) => (set.passives[0].when = 'moved'), 'passives[0]: only damage and aim'],
    [(set) => (set.cards.length = 6), 'cards: a set has at least 7.'],
    [(set) => (set.version = 2), 'version: it must be the number 1'],
    [(set) => (set.cards[0].name = 'x'.repeat(70_000)), 'it has more than 64 KB.'],
  ])('is refused with the place and the cause: %#', (edit, message) => {
    expect(() => read(edited(SET, edit))).toThrow(`mine.json: ${message}`);
  });

  it.each([
    [(arena) => (arena.obstacles[0].at = [4, 0]), 'obstacles[0].at: x runs from 0 to 3'],
    [(arena) => (arena.obstacles[1].at = arena.obstacles[0].at), 'obstacles: the tile "0,1" is given twice.'],
    [(arena) => (arena.sides[1].cards = Array(7).fill('ash-hound')), 'sides[1]: the card "ash-hound" is given twice.'],
    [(arena) => (arena.sides[0].hero = 'ash-hound'), 'sides[0]: unknown hero "ash-hound".'],
  ])('as an arena too: %#', (edit, message) =>
    expect(() => read(edited(ARENAS[0], edit))).toThrow(`mine.json: ${message}`),
  );

  it('with any one value changed is refused, or plays to an end', () => {
    const pathsOf = (value) =>
      typeof value === 'object'
        ? Object.entries(value).flatMap(([key, inner]) => [[key], ...pathsOf(inner).map((path) => [key, ...path])])
        : [];
    const campaign = { format: 'brimstone-campaign', version: 1, ...CAMPAIGN };
    const values = fc.oneof(
      fc.integer({ min: -25, max: 120 }),
      fc.constantFrom('constructor', 'pillar', 'side'),
      fc.jsonValue({ maxDepth: 1 }),
    );
    for (const [original, toArena] of [
      [{ ...CAMPAIGN.encounters[2].arena, set: SET }, read],
      [campaign, (raw) => parseCampaign(raw, SET).encounters[0].arena],
    ]) {
      const check = (path, value) => {
        const raw = edited(
          original,
          (copy) => (path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)] = value),
        );
        let map;
        try {
          map = toArena(raw);
        } catch (error) {
          return void expect(error).toBeInstanceOf(InputError);
        }
        expect(record(map).result.faults).toEqual([]);
      };
      fc.assert(fc.property(fc.constantFrom(...pathsOf(original)), values, check), { seed: 1, numRuns: 300 });
    }
  });
});
