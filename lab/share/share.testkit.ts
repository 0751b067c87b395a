import { recordBots } from '../../bots/core/play.ts';
import { loadBots } from '../../bots/index.ts';
import { loadGame } from '../../sim/index.ts';

/** Text that would end an element, open a comment, make an element or act as a pattern, if it were not kept as text. */
export const AWKWARD = {
  names: ['</script><i id="leak">', '<!--<script>$&$`'],
  seed: "</title></style>$'\u2028\u2029&amp;",
  note: '<img id="leak" src="leak.png">\u2028</SCRIPT >',
  fault: '--><b id="leak">$1 \\u003c',
};

/** A short match that has a winner, with such text in every place that takes any. */
export async function recordAwkwardMatch() {
  const game = await loadGame('fizz');
  const bots = await loadBots('fizz', ['random', 'idle']);
  const { replay } = recordBots(
    { game, config: game.parseConfig({ seats: 2 }), seed: AWKWARD.seed, bots },
    AWKWARD.names,
  );
  return {
    ...replay,
    faults: [{ seat: 1, step: 1, message: AWKWARD.fault }],
    notes: [
      { step: 1, seat: 0, text: 'Setting out' },
      { step: 11, seat: 0, text: AWKWARD.note },
    ],
  };
}
