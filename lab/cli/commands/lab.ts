import type { Command } from 'commander';
import { DEFAULT_HOST, DEFAULT_PORT } from '../../serve/listen.ts';
import { runPath } from '../../serve/protocol.ts';
import type { Lab } from '../../serve/server.ts';
import { wholeNumber, withExample } from '../flags.ts';
import { onStopSignal } from '../signals.ts';

const MAX_PORT = 65_535;

interface LabFlags {
  readonly port?: number;
  readonly host: string;
  readonly runs: string;
}

export function addLabCommands(program: Command): void {
  const lab = program
    .command('lab')
    .description('serve the web lab: start tournaments and sweeps, follow them, watch matches');
  withExample(withLabFlags(lab), 'lab', 'lab --port 8080 --runs ~/experiments').action((flags: LabFlags) =>
    serveUntilStopped(flags, ({ address }) => console.log(`The lab is at ${address}`)),
  );

  const start = program
    .command('start')
    .description('serve the lab, and play a tournament between the bot tiers in it');
  withExample(withLabFlags(start), 'start', 'start --port 0 --runs my-runs').action((flags: LabFlags) =>
    serveUntilStopped(flags, playOpeningRun),
  );
}

function withLabFlags(command: Command): Command {
  const portHelp = `0 for any free port (default: ${DEFAULT_PORT}, or the next that is free)`;
  return command
    .option('--port <n>', portHelp, wholeNumber(0, MAX_PORT))
    .option('--host <address>', 'where to listen; whoever can reach it can start runs', DEFAULT_HOST)
    .option('--runs <dir>', 'the folder that holds the runs', 'runs');
}

async function serveUntilStopped(flags: LabFlags, begin: (lab: Lab) => void | Promise<void>): Promise<void> {
  const { ensureWebBuild, PAGES_FOLDER } = await import('../../serve/web-build.ts');
  const { serveLab } = await import('../../serve/server.ts');
  // It listens first, so that a taken port is reported at once and not after a build.
  const lab = await serveLab({ ...flags, pages: PAGES_FOLDER });
  try {
    await ensureWebBuild(() => console.error('Building the web app...'));
    const stopped = new Promise((resolve) => onStopSignal(resolve));
    const begun = (async () => {
      await begin(lab);
      await stopped;
    })();
    await Promise.race([stopped, begun]);
  } finally {
    await lab.close();
  }
}

async function playOpeningRun({ address, shelf }: Lab): Promise<void> {
  const { planOpeningRun } = await import('../../serve/opening-run.ts');
  const { openBrowser } = await import('../../serve/browser.ts');
  const { describeCount, showProgress } = await import('../progress.ts');
  const { printStandings } = await import('../standings.ts');

  const progress = showProgress();
  const { id, done } = await shelf.start(await planOpeningRun(), progress.update);
  const page = address + runPath(id);
  console.log(`The lab is at ${address}\nWatch the tournament at ${page}\n`);
  if (process.stdout.isTTY) openBrowser(page);

  const summary = await done.finally(progress.stop);
  if (summary === null) console.error('Another process is playing this tournament. The page follows it.');
  else if (summary.kind === 'tournament' && summary.status === 'finished') printStandings(summary);
  else
    return console.error(`Stopped after ${describeCount(summary)}, which are kept. The same command resumes the run.`);
  console.log(`\nClick any match at ${page} to watch it. Ctrl-C stops the lab.`);
}
