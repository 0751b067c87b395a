import { expect, it } from 'vitest';
import { planTournament } from '../../runs/plan.ts';
import { listOffers } from '../../serve/catalog.ts';
import { findProblems, firstDraft, placeRefusal, requestOf } from './draft.ts';

const [offer] = await listOffers();
const first = firstDraft(offer);
const withKnobs = (knobs) => ({ knobs: { ...first.knobs, ...knobs } });

it('starts as duels between the tiers on every map', async () => {
  expect(findProblems(offer, first)).toEqual({});
  const { entrants, seats, configs } = await planTournament(requestOf(offer, first));
  expect([entrants.map(({ name }) => name), seats, configs.length]).toEqual([offer.tiers, 2, offer.maps.length]);
});

it('asks for what was typed, and the same run whatever the order of the clicks', () => {
  const maps = [offer.maps[2], offer.maps[0]];
  const draft = {
    ...first,
    copies: { idle: 2 },
    maps,
    matches: ' 2,000 ',
    ...withKnobs({ speed: '3.5', fuseSteps: '0' }),
  };
  const request = requestOf(offer, draft);
  expect(request).toMatchObject({ bots: ['idle', 'idle'], maps: maps.toReversed(), matches: 2000 });
  expect(request.knobs).toEqual({ speed: 3.5, fuseSteps: 0 });
});

it.each([
  [{ copies: { idle: 2 }, seats: 3 }, 'bots'],
  [{ copies: { idle: 33 } }, 'bots'],
  [{ maps: [] }, 'maps'],
  ...['0', '1.5', '1,5', 'many', '1000000000'].map((matches) => [{ matches }, 'matches']),
  ...['-1', '2.5', '0x10', '99999'].map((fuseSteps) => [withKnobs({ fuseSteps }), 'knob:fuseSteps']),
  [withKnobs({ speed: '3,5' }), 'knob:speed'],
])('finds problem %# at its field', (change, field) => {
  expect(Object.keys(findProblems(offer, { ...first, ...change }))).toEqual([field]);
});

it("places the server's refusals", () => {
  expect(placeRefusal('seed: it is too long.')).toEqual({ seed: 'it is too long.' });
  expect(placeRefusal('map duel has 2 spawns')).toEqual({ maps: 'map duel has 2 spawns' });
  expect(placeRefusal('the disk is full')).toEqual({ form: 'the disk is full' });
});
