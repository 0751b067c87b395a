// In a game where a fault costs only its step.
import { describe, expect, it } from 'vitest';
import { playBots } from '../../../bots/core/play.ts';
import { Script } from '../../../sim/core/replay/script.ts';
import { verifyReplay } from '../../../sim/core/replay/verify.ts';
import { scrapline } from '../../../sim/scrapline/game.ts';
import { loadContestants, recordContest } from '../contestants.ts';
import { moduleBot, PATIENT_MS, programBot } from './outside.testkit.ts';

const config = scrapline.parseConfig({ seats: 2, knobs: { ticks: 12 } });
const ANSWER = 'send({ step: frame.step, action: "idle" });';

/** The fault, and the steps in which the bot gave no action. */
async function play(name, botTimeoutMs = PATIENT_MS) {
  const contestants = await loadContestants(scrapline, [name, 'ghost'], { botTimeoutMs });
  const { result, replay } = await recordContest({ game: scrapline, config, seed: '1', contestants });
  expect([verifyReplay(scrapline, replay).ok, replay.faults]).toEqual([true, result.faults]);
  const lost = new Script(scrapline, replay).lanes[0].flatMap((action, at) => (action === null ? [at + 1] : []));
  return { faults: result.faults, lost };
}

describe('a bot loses the steps in which it fails, and no others', () => {
  it('when it is built in', () => {
    const flaky = { create: () => ({ act: ({ board }) => (board.tick % 5 === 2 ? board.no.such : null) }) };
    const { faults } = playBots({ game: scrapline, config, seed: '1', bots: [flaky, flaky] });
    expect(faults).toMatchObject([0, 1].map((seat) => ({ seat, step: 3, lostSteps: 2, machineSteps: 0 })));
  });

  it('when a module throws, which keeps its memory', async () => {
    const bot = moduleBot(
      'let calls = 0; export default () => () => { if (++calls % 5 === 3) throw new Error("boom"); return "idle"; };',
    );
    expect(await play(bot)).toMatchObject({
      lost: [3, 8],
      faults: [
        { seat: 0, step: 3, lostSteps: 2, machineSteps: 0, message: expect.stringMatching(/^It threw Error: boom/) },
      ],
    });
  });

  it.each([
    ['says that it threw', 'send({ threw: "KeyError: 7" }); continue;', /^It threw KeyError: 7/],
    [
      'gives no order at all',
      'send({ step: frame.step, action: "charge!" }); continue;',
      /bad answer: "charge!" is no order/,
    ],
  ])('when a program %s, which keeps its process', async (_, code, message) => {
    const bot = programBot(`if (++calls % 2 === 0) { ${code} } ${ANSWER}`, { before: 'let calls = 0;' });
    expect(await play(bot)).toMatchObject({
      lost: [2, 4, 6, 8, 10, 12],
      faults: [{ step: 2, lostSteps: 6, machineSteps: 0, message: expect.stringMatching(message) }],
    });
  });

  it.each([
    ['exits', 'process.exit(3);', 0],
    ['prints prose', 'console.log("hm");', 0],
    ['is killed', 'process.kill(process.pid, "SIGKILL");', 1],
    ['hangs', 'for (;;);', 1],
  ])('when a program %s, which is started again', async (name, code, machineSteps) => {
    const played = await play(
      programBot(`if (frame.step === 4) { ${code} } ${ANSWER}`),
      name === 'hangs' ? 2000 : PATIENT_MS,
    );
    expect(played).toMatchObject({ lost: [5], faults: [{ step: 5, lostSteps: 1, machineSteps }] });
  });
});

it('a program that has been started again three times idles for the rest of its match', async () => {
  const played = await play(programBot(`if (frame.step % 2 === 1) process.exit(3); ${ANSWER}`));
  expect(played).toMatchObject({ lost: [2, 4, 6, 8, 9, 10, 11, 12], faults: [{ step: 2, lostSteps: 8 }] });
});
