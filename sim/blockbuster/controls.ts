import { InputError, quote } from '../core/errors.ts';

/** The stick has whole notches, so that a replay holds exactly what was played. */
export const FULL_STICK = 10;

/** What is held in one step. */
export interface Controls {
  readonly right: number;
  /** Raises the nose. On a stick, that is pulling back. */
  readonly up: number;
  readonly launch: boolean;
  readonly boost: boolean;
  readonly dive: boolean;
}

export const HANDS_OFF: Controls = { right: 0, up: 0, launch: false, boost: false, dive: false };

const BUTTONS = ['launch', 'boost', 'dive'] as const;
const WAYS = { left: ['right', -1], right: ['right', 1], down: ['up', -1], up: ['up', 1] } as const;

/** Such as `left3 up boost`, or `none`. A way without a number is the full stick. */
export function parseControls(text: string): Controls {
  const controls = { ...HANDS_OFF };
  for (const word of text.toLowerCase().match(/(?:left|right|up|down) *\d+|[^\s,+]+/g) ?? []) {
    const button = BUTTONS.find((name) => name === word);
    const [, way, digits] = /^(left|right|up|down) *(\d*)$/.exec(word) ?? [];
    const notches = digits ? Number(digits) : FULL_STICK;
    if (button !== undefined) controls[button] = true;
    else if (way !== undefined && notches <= FULL_STICK) {
      const [axis, sign] = WAYS[way as keyof typeof WAYS];
      controls[axis] = sign * notches || 0;
    } else if (word !== 'none') {
      throw new InputError(
        `${quote(word)} is no control. Write launch, boost, dive or none, or left, right, up or down with 0 to ${FULL_STICK}.`,
      );
    }
  }
  return controls;
}

export function formatControls(controls: Controls): string {
  const ways = Object.entries(WAYS).flatMap(([way, [axis, sign]]) => {
    const notches = sign * controls[axis];
    return notches > 0 ? `${way}${notches === FULL_STICK ? '' : notches}` : [];
  });
  return [...ways, ...BUTTONS.filter((button) => controls[button])].join(' ') || 'none';
}
