// Bodies that are whole by themselves: beasts, turrets and terrain.
import type { Look } from '../../../sim/brimstone/data/looks.ts';
import { round } from '../core/shapes.ts';
import { flame, rod, type Part } from './parts.ts';
import type { TORSOS } from './people.ts';

export const BEASTS: Readonly<Record<Exclude<Look['body'], keyof typeof TORSOS>, readonly Part[]>> = {
  hound: [
    ['fire', flame(33, 8, 13)],
    ['main', 'M-18 0H22Q36 4 34 20L37 40H25L19 26H2L0 40H-11L-13 28-17 40H-28Z'],
    ['dark', 'M-14 -16L6 -16 2 -8 14 -6 6 2 12 9-2 10-6 20-24 8Z'],
    ['main', 'M-33 -20L-33 -39-20 -26-5 -39-3 -16Q-2 2-16 6L-40 8Q-48 2-46 -5L-35 -10Z'],
    ['gold', 'M-33 -16l7 3-6 3ZM-11 -18l-10 5 8 3Z', 'flat'],
    ['ink', `${round(-43, -3, 3.5)}M-40 3H-20v2H-40Z`, 'flat'],
    ['bone', 'M-35 4l2 7 3-7ZM-27 4l2 7 3-7Z', 'flat'],
  ],
  drake: [
    ['dark', 'M-8 0L-30 -36-48 -6-37 -9-34 8-24 2-16 16ZM8 0L30 -36 48 -6 37 -9 34 8 24 2 16 16Z'],
    ['main', 'M14 28Q36 34 38 16Q50 42 14 39Z'],
    ['main', 'M-11 -8H11Q24 16 19 30L24 40H-24L-19 30Q-24 16-11 -8Z'],
    ['light', round(0, 21, 10, 15), 'flat'],
    ['dark', 'M-8 16H8M-8 23H8M-6 30H6', 1.6],
    ['bone', 'M-13 -28L-18 -47-4 -33ZM13 -28L18 -47 4 -33Z'],
    ['main', 'M-18 -22Q0 -44 18 -22L11 -2Q0 6-11 -2Z'],
    ['ink', `M-14 -23l10 5-7 3ZM14 -23l-10 5 7 3Z${round(-4, -4, 1.8)}${round(4, -4, 1.8)}`, 'flat'],
  ],
  wisp: [
    ['main', 'M2 -46Q4 -30 16 -24L22 -33Q38 0 20 18Q10 26 12 38Q-30 28-27 -4Q-27 -16-20 -26L-14 -19Q-14 -36 2 -46Z'],
    ['light', 'M0 -22Q22 -4 12 10Q0 22-13 10Q-21 -4 0 -22Z', 'flat'],
    ['ink', round(-7, -1, 3, 5.5) + round(7, -1, 3, 5.5) + round(0, 10, 2.5), 'flat'],
    ['light', 'M-38 6l5 8-5 8-5-8ZM38 10l4 7-4 7-4-7ZM-33 -38l4 6-4 6-4-6Z'],
  ],
  golem: [
    ['dark', 'M-22 18H-4V40H-26ZM22 18H4V40H26Z'],
    ['main', 'M-28 -20L-12 -26H12L28 -20 19 22H-19Z'],
    ['main', 'M-27 -23L-42 -15-47 22-36 30-26 22-28 0ZM27 -23L42 -15 47 22 36 30 26 22 28 0Z'],
    ['main', 'M-13 -38L10 -41 15 -16 0 -11-15 -16Z'],
    ['fire', 'M-2 -6L4 2-4 9 2 17M4 2L14 -2M-4 9L-13 5M-41 2l7 5M41 4l-7 6', 3],
    ['gold', 'M-9 -26h5M4 -26h5', 4],
  ],
  spider: [
    ...rod(
      'dark',
      'M-8 8L-34 -18-45 6M8 8L34 -18 45 6M-8 12L-34 2-44 28M8 12L34 2 44 28M-8 18L-26 18-31 40M8 18L26 18 31 40',
      3,
    ),
    ['main', 'M0 -38L21 -25 23 -2 0 12-23 -2-21 -25Z'],
    ['light', 'M0 -34L-18 -23-6 -12ZM0 -22l7 10-7 10-7-10Z', 'flat'],
    ['bone', 'M-10 24L-6 38-1 26ZM10 24L6 38 1 26Z'],
    ['main', round(0, 16, 16, 13)],
    ['ink', round(-5, 18, 3.4) + round(5, 18, 3.4) + round(-9, 11, 2) + round(9, 11, 2), 'flat'],
  ],
  toad: [
    [
      'bone',
      'M-30 4L-44 -12-24 -8ZM30 4L44 -12 24 -8ZM-7 -16L0 -36 7 -16ZM-26 -12L-32 -32-14 -20ZM26 -12L32 -32 14 -20Z',
    ],
    ['dark', 'M-24 8Q-48 8-42 30L-46 40H46L42 30Q48 8 24 8Z'],
    ['main', 'M-32 12Q-32 -18 0 -18T32 12Q32 38 0 38T-32 12Z'],
    ['light', round(0, 23, 19, 11), 'flat'],
    ['gold', round(-16, -13, 9) + round(16, -13, 9)],
    ['ink', 'M-20 -13h8M12 -13h8M-22 6Q0 15 22 6', 3.2],
  ],
  moth: [
    ['dark', 'M-4 4Q-40 4-33 28Q-18 42-3 16ZM4 4Q40 4 33 28Q18 42 3 16Z'],
    ['main', 'M-4 -6Q-26 -42-47 -30Q-48 8-4 8ZM4 -6Q26 -42 47 -30Q48 8 4 8Z'],
    ['bone', round(-28, -14, 8) + round(28, -14, 8), 'flat'],
    ['ink', round(-28, -14, 4) + round(28, -14, 4), 'flat'],
    ['light', 'M-3 -22Q-4 -38-14 -42M3 -22Q4 -38 14 -42', 2.5],
    ['light', round(0, 10, 7, 22)],
    ['light', round(0, -14, 10)],
    ['ink', round(-4.5, -14, 3) + round(4.5, -14, 3), 'flat'],
  ],
  ballista: [
    ...rod('wood', 'M0 10L-22 38M0 10L22 38', 6),
    ['bone', 'M-40 -4L0 16 40 -4', 2],
    ['main', 'M-7 -22H7V26H-7Z'],
    ...rod('main', 'M-40 -4Q0 -34 40 -4', 6),
    ...rod('bone', 'M0 14V-30', 2),
    ['steel', 'M-8 -27L0 -45 8 -27Z'],
  ],
  brazier: [
    ...rod('iron', 'M-12 16L-22 38M12 16L22 38M0 16V38'),
    ['main', flame(2, 4, 23)],
    ['gold', flame(1, 2, 12), 'flat'],
    ['iron', 'M-32 -4H32Q28 22 0 22T-32 -4Z'],
    ['gold', 'M-16 6h6M-3 9h6M10 6h6', 3.5],
  ],
  coil: [
    ['iron', 'M-24 40L-16 24H-6V-16H6V24H16L24 40Z'],
    ...rod('fire', 'M-17 16H17M-14 5H14M-11 -6H11'),
    ['light', 'M-16 -30l-10-6 2 10-12-3M16 -26l11-9-1 11 11-5', 3],
    ['main', round(0, -26, 14)],
    ['bone', round(-4, -30, 4.5), 'flat'],
  ],
  pillar: [
    ['main', 'M-22 30V-30L-12 -42-2 -34 9 -45 22 -32V30Z'],
    ['dark', 'M-11 -26V26M1 -24V26M12 -28V26', 2.5],
    ['main', 'M-30 26H30L34 41H-34Z'],
  ],
  barricade: [
    [
      'main',
      'M-36 39V-8L-28 -24-20 -8V39ZM-17 39V-16L-9 -33-1 -16V39ZM1 39V-12L9 -29 17 -12V39ZM20 39V-6L28 -21 36 -6V39Z',
    ],
    ['dark', 'M-42 4L42 12V23L-42 15Z'],
    ['steel', round(-28, 11, 2) + round(-9, 13, 2) + round(9, 14.5, 2) + round(28, 16, 2), 'flat'],
  ],
  altar: [
    ['bone', 'M-18 4Q-40 -2-33 -30Q-28 -12-12 -8ZM18 4Q40 -2 33 -30Q28 -12 12 -8Z'],
    ['main', flame(2, 0, 21)],
    ['light', flame(1, -2, 11), 'flat'],
    ['stone', 'M-28 -3H28V7L18 11V28L32 32V41H-32V32L-18 28V11L-28 7Z'],
    ['main', 'M0 11l7 9-7 9-7-9Z', 'flat'],
  ],
};
