// The Kid, whose plane it is. Every line is written on the screen, so none is lost to a muted phone.
import type { BlockbusterFrame } from '../../../../sim/blockbuster/frame.ts';

/** The most pressing first. It may cut a later one short. */
const LINES = {
  called: ['I said that one! I SAID that one!', 'Called it!'],
  landmark: ['Not the gold one! …Yes, the gold one!', 'That was the best one!'],
  chain: ['They are ALL going!', 'Dominoes!'],
  slip: ['Uh-oh. Too many winds.', 'Boing. Oops.'],
  topple: ['Timberrr!', 'Kaboom!', 'Down it goes!'],
  miss: ['That was a practice one.', 'The wind did that.'],
  red: ['It is going to pop!', 'Ooh, it is all shaky!'],
  part: ['It does not need that bit.', 'I can glue that.'],
  launch: ['Nyeeeowww!', 'Off you go!', 'Wheee!'],
  last: ['Last one. Make it count!'],
  ready: ['I built all of this myself.', 'Again, again!', 'This one is the fast one.'],
};
const OCCASIONS = Object.keys(LINES);
type Occasion = keyof typeof LINES;

const LEAST_STEPS = 80;
const STEPS_A_LETTER = 2.5;
const LONG_CHAIN = 3;

export interface Caption {
  readonly text: string;
  readonly occasion: Occasion;
  /** By the game's own clock, so that it holds still in a pause. */
  readonly untilStep: number;
}

/** The same object for as long as a line lasts. */
export function captionAfter(caption: Caption | null, frame: BlockbusterFrame, planes: number): Caption | null {
  const current = caption !== null && frame.step < caption.untilStep ? caption : null;
  const [occasion] = occasionsIn(frame, planes).sort((a, b) => OCCASIONS.indexOf(a) - OCCASIONS.indexOf(b));
  if (occasion === undefined) return current;
  // What was said on the launcher is over once the plane has left it.
  const isOutranked = current !== null && OCCASIONS.indexOf(current.occasion) <= OCCASIONS.indexOf(occasion);
  if (isOutranked && !(occasion === 'launch' && current.occasion === 'red')) return current;
  const lines = LINES[occasion];
  const text = lines[(occasion === 'ready' ? frame.planeNumber - 1 : frame.step) % lines.length];
  return { text, occasion, untilStep: frame.step + LEAST_STEPS + STEPS_A_LETTER * text.length };
}

function occasionsIn(frame: BlockbusterFrame, planes: number): Occasion[] {
  const ready = frame.planeNumber === planes && planes > 1 ? 'last' : 'ready';
  if (frame.step === 1) return [ready];
  return frame.events.flatMap(({ type, structure = 0 }): Occasion | [] => {
    if (type === 'towerToppled') {
      if (structure === frame.plane.called) return 'called';
      return frame.structures[structure].isLandmark ? 'landmark' : frame.chain >= LONG_CHAIN ? 'chain' : 'topple';
    }
    if (type === 'wreck') return frame.round.score === 0 ? 'miss' : [];
    const plain: Partial<Record<typeof type, Occasion>> = {
      slip: 'slip',
      redZone: 'red',
      partLost: 'part',
      launch: 'launch',
      roundStart: ready,
    };
    return plain[type] ?? [];
  });
}
