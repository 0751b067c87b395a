import { expect, it, onTestFinished, vi } from 'vitest';
import { formatAddress, pacedWriter, parseAddress } from './address.ts';
import { carelessReplay, FIRST_DEATH, studyOf } from './study.testkit.ts';

const { viewing } = await studyOf(carelessReplay());

it.each([
  ['', { playback: { position: 0, isPlaying: true } }],
  ['?step=0', { playback: { position: 0, isPlaying: false } }],
  ['?step=9999', { playback: { position: 71, isPlaying: false } }],
  ['?step=12&play', { playback: { position: 12, isPlaying: true } }],
  ['?why=35-0', { panel: 'why', death: FIRST_DEATH, playback: { position: 35, isPlaying: false } }],
  ['?step=-3&why=35-1', { panel: 'moments', death: null, playback: { position: 0 } }],
  ['?step=1e3', { playback: { position: 0 } }],
])('reads %j', (search, desk) => expect(parseAddress(search, viewing, true)).toMatchObject(desk));

it('never starts playing for someone who asks for less motion', () => {
  expect(['', '?step=3&play'].map((search) => parseAddress(search, viewing, false).playback.isPlaying)).toEqual([
    false,
    false,
  ]);
});

it.each(['?step=20', '?step=20&why=35-0'])('writes %s as it read it', (search) => {
  expect(formatAddress(parseAddress(search, viewing, true))).toBe(search);
});

it('writes the first and the last of a burst, and nothing once stopped', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const written = [];
  const writer = pacedWriter((search) => written.push(search));
  for (const search of 'abc') writer.write(search);
  vi.runAllTimers();
  for (const search of 'de') writer.write(search);
  writer.stop();
  vi.runAllTimers();
  expect(written).toEqual(['a', 'c', 'd']);
});
