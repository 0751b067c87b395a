// Those who walk upright: a body, a head, and something to hold.
import type { Look } from '../../../sim/brimstone/data/looks.ts';
import { round } from '../core/shapes.ts';
import { flame, rod, type Part } from './parts.ts';

const BOOTS = 'M-16 24h13v16h-16q0-5 3-6ZM16 24H3v16h16q0-5-3-6Z';
const FACE: Part = ['skin', round(0, -15, 17, 16)];
const eyes = (tone: Part[0], y = -13): Part => [tone, round(-7, y, 2.6, 3.4) + round(7, y, 2.6, 3.4), 'flat'];
const glare = (tone: Part[0]): Part => [tone, 'M-13 -18l10 4-2 4-7-2ZM13 -18l-10 4 2 4 7-2Z', 'flat'];

export const TORSOS = {
  plate: [
    ['dark', 'M-18 -2L-28 36H28L18 -2Z'],
    ['iron', BOOTS],
    ['steel', 'M-18 -3H18L16 27H-16Z'],
    ['main', 'M-9 -2H9V28L0 34-9 28Z'],
    ['gold', 'M0 7l5 6-5 7-5-7Z', 'flat'],
    ['steel', 'M-28 9q0-14 15-12l1 10ZM28 9q0-14-15-12l-1 10Z'],
  ],
  robe: [
    ['main', 'M-13 -4H13L25 39Q0 44-25 39Z'],
    ['dark', 'M0 14L8 40H-8Z', 'flat'],
    ['gold', 'M-16 16Q0 21 16 16', 3.5],
    ['light', 'M-19 5L-12 -5H12L19 5 0 12Z'],
  ],
  leather: [
    ['dark', 'M-14 -3L-27 31-17 28-10 33H10L17 28 27 31 14 -3Z'],
    ['wood', BOOTS],
    ['main', 'M-14 -3H14L17 27H-17Z'],
    ['wood', 'M-11 0L13 19M-15 20H15', 4.5],
    ['gold', round(0, 20, 3.2), 'flat'],
  ],
  brute: [
    ['dark', 'M-21 22h16v18h-20ZM21 22H5v18h20Z'],
    ['main', 'M-18 -6Q-38 -4-35 24h12V12H23V24H35Q38 -4 18 -6Z'],
    ['main', 'M-20 -6H20Q27 14 19 26H-19Q-27 14-20 -6Z'],
    ['light', round(0, 13, 11, 8), 'flat'],
    ['wood', 'M-21 21H21V28H8L0 36-8 28H-21Z'],
  ],
} satisfies Partial<Record<Look['body'], readonly Part[]>>;

export const HEADS: Readonly<Record<NonNullable<Look['head']>, readonly Part[]>> = {
  helm: [
    ['main', 'M-4 -30Q-8 -48 8 -47Q20 -45 22 -33Q12 -39 5 -30Z'],
    ['steel', 'M-18 -4V-17Q-18 -34 0 -34T18 -17V-4L0 3Z'],
    ['ink', 'M-14 -19H14V-12H3V-2H-3V-12H-14Z', 'flat'],
    ['gold', 'M-10 -15.5h4M6 -15.5h4', 3],
  ],
  hood: [
    ['main', 'M4 -42Q22 -28 21 -9Q14 3 0 3T-21 -9Q-22 -32 4 -42Z'],
    ['ink', 'M0 -28Q15 -20 14 -9Q8 -2 0 -2T-14 -9Q-15 -20 0 -28Z', 'flat'],
    eyes('gold'),
  ],
  hat: [
    FACE,
    eyes('ink', -11),
    ['main', 'M-15 -24Q-10 -46 6 -48L20 -40 9 -39 15 -24Z'],
    ['gold', 'M-12 -29H12', 4],
    ['dark', 'M-28 -19Q0 -34 28 -19Q0 -17-28 -19Z'],
  ],
  horns: [
    ['bone', 'M-12 -27Q-24 -29-23 -44Q-36 -26-16 -16ZM12 -27Q24 -29 23 -44Q36 -26 16 -16Z'],
    ['main', 'M-17 -18Q-17 -32 0 -32T17 -18Q19 2 0 2T-17 -18Z'],
    glare('gold'),
    ['ink', 'M-8 -4H8', 2.5],
    ['bone', 'M-10 -3l2-7 3 7ZM10 -3l-2-7-3 7Z', 'flat'],
  ],
  skull: [
    ['dark', 'M0 -39Q25 -34 22 -3H-22Q-25 -34 0 -39Z'],
    ['bone', 'M-15 -16Q-15 -31 0 -31T15 -16Q15 -8 9 -6V2H-9V-6Q-15 -8-15 -16Z'],
    ['ink', `${round(-6.5, -16, 4.6)}${round(6.5, -16, 4.6)}M0 -11l2.5 4h-5Z`, 'flat'],
    ['ink', 'M-3 -3V1M3 -3V1', 1.8],
  ],
  beak: [
    ['dark', round(0, -15, 18, 17)],
    ['gold', round(-8, -17, 5) + round(8, -17, 5)],
    ['bone', 'M-6 -11Q0 -16 6 -11Q8 2-3 11Q-2 0-6 -11Z'],
    ['dark', 'M-14 -29L-12 -43H12L14 -29H25V-24H-25V-29Z'],
    ['main', 'M-11 -32H11', 3.5],
  ],
  crown: [
    ['dark', 'M-20 0Q-25 -32 0 -32T20 0Z'],
    FACE,
    eyes('ink'),
    ['ink', 'M-11 -19l7 2M11 -19l-7 2M-3 -5h6', 2],
    ['gold', 'M-17 -23L-20 -42-9 -33 0 -46 9 -33 20 -42 17 -23Z'],
    ['fire', round(0, -30, 3), 'flat'],
  ],
  mitre: [
    ['iron', 'M-15 -28L-25 4H25L15 -28Z'],
    FACE,
    ['ink', 'M-11 -12q4 4 8 0M3 -12q4 4 8 0', 2.2],
    ['light', 'M-17 -21Q-19 -38 0 -48Q19 -38 17 -21Z'],
    ['gold', 'M0 -40V-26M-5 -34H5', 3.2],
  ],
  mane: [
    ['light', 'M-17 -2L-28 -11-22 -18-28 -31-16 -31-14 -44-3 -36 7 -47 12 -35 26 -37 22 -25 30 -16 17 -2Z'],
    FACE,
    ['dark', 'M-16 -20H16V-9L0 -11-16 -9Z', 'flat'],
    glare('bone'),
    ['ink', 'M-4 -4h8', 2],
  ],
};

const GRIP: Part = ['skin', round(-30, 16, 5.5)];
const haft = (top: number): Part[] => rod('wood', `M-30 38V${top}`, 3.5);

export const HELD: Readonly<Record<NonNullable<Look['held']>, readonly Part[]>> = {
  sword: [['steel', 'M-35 8V-26L-30 -36-25 -26V8Z'], ['light', 'M-30 -22V5', 2], ...rod('gold', 'M-39 9H-21', 3), GRIP],
  shield: [
    ['steel', 'M-45 -4L-26 -10-7 -4V18Q-9 34-26 42Q-43 34-45 18Z'],
    ['main', 'M-39 1L-26 -3-13 1V17Q-14 29-26 35Q-38 29-39 17Z', 'flat'],
    ['gold', 'M-26 4V26M-34 12H-18', 4],
  ],
  bow: [
    ['bone', 'M-24 -20V38', 1.6],
    ...rod('wood', 'M-24 -20Q-54 9-24 38'),
    ...rod('bone', 'M-44 9H-14', 1.5),
    ['skin', round(-20, 9, 5)],
  ],
  crossbow: [
    ...rod('wood', 'M-30 30V-12', 6),
    ['bone', 'M-46 0L-30 10-14 0', 1.6],
    ...rod('steel', 'M-46 0Q-30 -18-14 0', 3),
    ['steel', 'M-35 -13L-30 -25-25 -13Z'],
    GRIP,
  ],
  staff: [...haft(-16), ['light', flame(-31, -14, 11)], ['bone', round(-31, -22, 3.5), 'flat'], GRIP],
  spear: [...haft(-24), ['main', 'M-30 -20L-46 -13-30 -8Z'], ['steel', 'M-30 -49L-23 -30-30 -22-37 -30Z'], GRIP],
  axe: [...haft(-32), ['steel', 'M-29 -24L-41 -35Q-54 -18-41 -1L-29 -12-20 -14V-22Z'], GRIP],
  hammer: [...haft(-16), ['iron', 'M-47 -30H-17V-8H-47Z'], ['gold', 'M-40 -27V-11M-24 -27V-11', 2.5], GRIP],
  daggers: [
    ['steel', 'M-33 14Q-44 0-40 -16Q-29 -4-26 11ZM33 14Q44 0 40 -16Q29 -4 26 11Z'],
    ['skin', round(-29, 16, 5.5) + round(29, 16, 5.5)],
  ],
  banner: [...haft(-46), ['fire', 'M-46 -42H-20V-6L-33 -14-46 -6Z'], ['gold', 'M-33 -36l6 8-6 8-6-8Z', 'flat'], GRIP],
  flail: [
    ...rod('wood', 'M-30 24L-26 -6'),
    ['steel', 'M-26 -6Q-22 -30-36 -26', 3],
    ['iron', 'M-38 -36l4 7 8 1-4 7 3 7-8 0-5 7-3-7-7-3 5-6-1-8Z'],
    GRIP,
  ],
  lantern: [
    ...rod('wood', 'M-27 38V-26Q-29 -36-39 -30V-24', 3),
    ['gold', 'M-45 -20L-39 -25-33 -20V-5H-45Z'],
    ['bone', round(-39, -13, 3, 4.5), 'flat'],
    GRIP,
  ],
  scythe: [...haft(-40), ['steel', 'M-34 -44Q0 -58 20 -38Q-6 -45-34 -33Z'], GRIP],
  bomb: [
    ['bone', 'M-31 -2q-1-8 5-10', 2.5],
    ['fire', flame(-25, -10, 5), 'flat'],
    ['iron', round(-32, 10, 12)],
    ['light', round(-36, 6, 3), 'flat'],
  ],
};
