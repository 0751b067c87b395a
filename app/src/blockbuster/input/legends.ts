import type { Button, Device } from './hands.ts';

export type Legends = Readonly<Record<Device, Readonly<Record<Button | 'steer', string>>>>;

const XBOX = { launch: 'A', boost: 'RB', dive: 'LB', menu: 'Menu' };
/** By the maker's name or number in a pad's id. Xbox's own is a "Wireless Controller" too. */
const PADS = [
  [/054c|playstation|dualshock|dualsense/i, { launch: 'Cross', boost: 'R1', dive: 'L1', menu: 'Options' }],
  [/057e|nintendo|joy-con|pro controller/i, { launch: 'B', boost: 'R', dive: 'L', menu: '+' }],
] as const;

/** What is printed on each control. */
export function legendsFor(padId: string): Legends {
  return {
    keys: { steer: '←↑↓→', launch: 'Space', boost: 'X', dive: 'Z', menu: 'Esc' },
    pad: { steer: 'Stick', ...(PADS.find(([maker]) => maker.test(padId))?.[1] ?? XBOX) },
    touch: { steer: 'Stick', launch: 'Launch', boost: 'Boost', dive: 'Dive', menu: 'Menu' },
  };
}
