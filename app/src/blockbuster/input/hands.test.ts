import { expect, it, vi } from 'vitest';
import { HANDS_OFF } from '../../../../sim/blockbuster/controls.ts';
import { Hands } from './hands.ts';
import { legendsFor } from './legends.ts';

const pad = (pressed = [], axes = [0, 0]) => ({
  id: 'pad',
  axes,
  buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: pressed.includes(index) })),
});
const readFor = (hands, steps, upClimbs = false) => Array.from({ length: steps }, () => hands.read(upClimbs));

it('pushes the nose down with forward on every device, unless up is set to climb', () => {
  const pushes = [
    (hands) => hands.key('KeyW', true),
    (hands) => hands.pollPads([null, pad([], [0, -1])]),
    (hands) => hands.touchStick(0, -1),
  ];
  for (const push of pushes) {
    const hands = new Hands('keys', () => {});
    push(hands);
    expect([readFor(hands, 10).at(-1), hands.read(true)]).toEqual([-10, 10].map((up) => ({ ...HANDS_OFF, up })));
  }
});

it('brings a key up to the full stick over ten steps, and ignores a pad that drifts', () => {
  const hands = new Hands('keys', () => {});
  hands.pollPads([pad([], [0.12, -0.1])]);
  hands.key('ArrowRight', true);
  expect(readFor(hands, 12).map(({ right, up }) => right + up)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10]);
  hands.key('ArrowRight', false);
  expect([hands.read(false), hands.device.peek()]).toEqual([HANDS_OFF, 'keys']);
});

it('counts a tap that falls between two steps, once', () => {
  const hands = new Hands('keys', () => {});
  for (const isDown of [true, false]) hands.touch('boost', isDown);
  expect(readFor(hands, 2).map(({ boost }) => boost)).toEqual([true, false]);
});

it('does not wind with the button that chose Play, until it is pressed again', () => {
  const hands = new Hands('keys', () => {});
  hands.pollPads([pad([0])]);
  hands.takeOver();
  const launches = [[0], [], [0]].map((pressed) => (hands.pollPads([pad(pressed)]), hands.read(false).launch));
  expect([launches, hands.device.peek()]).toEqual([[false, false, true], 'pad']);
});

it('keeps a held key when the touch controls are put away', () => {
  const hands = new Hands('touch', () => {});
  hands.touch('dive', true);
  hands.key('Space', true);
  hands.letGo('touch');
  expect(readFor(hands, 2).at(-1)).toEqual({ ...HANDS_OFF, launch: true });
});

it('opens the menu once for each press', () => {
  const onMenu = vi.fn();
  const hands = new Hands('keys', onMenu);
  for (const pressed of [[9], [9], [], [9]]) hands.pollPads([pad(pressed)]);
  expect(onMenu).toHaveBeenCalledTimes(2);
});

it.each([
  ['Xbox Wireless Controller (STANDARD GAMEPAD Vendor: 045e Product: 0b13)', 'A'],
  ['Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)', 'Cross'],
  ['Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)', 'B'],
])("uses the pad's own legends: %s", (id, launch) => expect(legendsFor(id).pad.launch).toBe(launch));
