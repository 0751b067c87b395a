// Anyone who can write to Redis can write a plan, so nothing that a plan names is ever opened or run here.
import { InputError, quote } from '../../../sim/core/errors.ts';
import { loadGame } from '../../../sim/index.ts';
import { isOwnBot, loadContestants } from '../contestants.ts';
import { loadField } from '../field.ts';
import { parsePlan } from '../plan-format.ts';
import type { WorkerData } from '../worker.ts';
import { fingerprintCode } from './fingerprint.ts';
import { parseNotice } from './messages.ts';

/**
 * What this worker's threads need to play a run, with the worker's own `bots` in place of the plan's: they are told
 * apart by hash, since paths differ between machines. It throws an input error if the worker may not join.
 * `startedWith` is the fingerprint of the code that this process runs.
 */
export async function admitRun(noticeText: string, bots: readonly string[], startedWith: string): Promise<WorkerData> {
  const notice = parseNotice(noticeText);
  const fingerprint = await fingerprintCode();
  if (notice.fingerprint !== fingerprint) {
    throw new InputError(
      `the worker has different code (${fingerprint}) from the run (${notice.fingerprint}). Give both the same Fizzlab.`,
    );
  }
  if (fingerprint !== startedWith)
    throw new InputError("the worker's code has changed since it started. Start it again.");

  const offered = parsePlan(notice.plan);
  const allowed = await loadContestants(await loadGame(offered.game, offered.rulesVersion), bots);
  const entrants = offered.entrants.map((entrant) => {
    const { name, label, version } = entrant;
    if (!isOwnBot(name)) return entrant;
    const own = allowed.find((bot) => bot.version === version);
    if (own !== undefined) return { ...entrant, name: own.name };
    const named = allowed.map((bot) => `${bot.title} (${bot.version})`).join(', ') || 'none';
    throw new InputError(
      `the run has the bot ${quote(label)} (${version}), and the worker's --bots names ${named}. ` +
        'If you trust it, start the worker with a copy of the same files in --bots.',
    );
  });
  const plan = { ...offered, entrants };
  await loadField(plan);
  return { plan, botTimeoutMs: notice.botTimeoutMs };
}
