import { Option, type Command } from 'commander';
import type { LevelWithSilent } from 'pino';
import type { RunningServer } from '../../../server/server.ts';
import type { KnobValues } from '../../../sim/core/knobs.ts';
import { DEFAULT_GAME } from '../../../sim/index.ts';
import { DEFAULT_HOST } from '../../serve/listen.ts';
import { nameList, wholeNumber, withExample, withKnobFlags } from '../flags.ts';
import { onStopSignal } from '../signals.ts';
import { addLimit, withDataFlag } from './serve-flags.ts';

const SERVE_PORT = 7440;
const MAX_PORT = 65_535;
const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];
/** Under npm one Ctrl-C arrives twice, and must not count as the second that cuts matches short. */
const SAME_SIGNAL_MS = 500;

interface ServeFlags {
  readonly data: string;
  readonly port: number;
  readonly host: string;
  readonly origin?: readonly string[];
  readonly trustProxy?: readonly string[];
  readonly publicAddress?: string;
  readonly metricsPort?: number;
  readonly metricsHost: string;
  readonly limit?: Readonly<Record<string, number>>;
  readonly logLevel: LevelWithSilent;
  readonly pages: boolean;
  readonly set?: KnobValues;
}

export function addServeCommand(program: Command): void {
  const command = withDataFlag(
    program.command('serve').description('run the online server, and serve the game with it'),
  )
    .option('--port <n>', '0 for any free port', wholeNumber(0, MAX_PORT), SERVE_PORT)
    .option('--host <address>', 'where to listen; 0.0.0.0 lets your network in', DEFAULT_HOST)
    .option('--origin <list>', 'pages elsewhere that may use the server; repeatable', nameList)
    .option('--trust-proxy <list>', 'addresses or ranges of proxies whose X-Forwarded-For is believed', nameList)
    .option('--public-address <address>', 'with REDIS_URL: where players reach this very process')
    .option('--metrics-port <n>', 'serve Prometheus metrics on this port', wholeNumber(0, MAX_PORT))
    .option('--metrics-host <address>', 'where the metrics listen', DEFAULT_HOST)
    .option('--limit <name=value>', 'change a limit, such as drainSeconds=60; repeatable', addLimit)
    .addOption(new Option('--log-level <level>', 'what goes to standard error').choices(LOG_LEVELS).default('info'))
    .option('--no-pages', 'do not build or serve the game')
    .addHelpText(
      'after',
      '\nEnvironment:\n  DATABASE_URL  use PostgreSQL\n  REDIS_URL     share matchmaking between processes' +
        '\n  SMTP_URL, MAIL_FROM  send mail, so that passwords can be reset' +
        '\n  APPLE_CLIENT_ID, GOOGLE_CLIENT_ID, GOOGLE_IOS_CLIENT_ID  offer those sign-ins' +
        '\n  APP_STORE_BUNDLE_ID, APP_STORE_APP_ID, APP_STORE_ROOT_CERTIFICATES  sell cubes on iOS' +
        '\n  GOOGLE_PLAY_PACKAGE, GOOGLE_PLAY_KEY_FILE  sell cubes on Android' +
        '\n  TEST_PURCHASES=accept  give cubes for sandbox and test purchases',
    );
  withKnobFlags(command, DEFAULT_GAME);
  withExample(command, 'serve', 'serve --host 0.0.0.0 --data ~/fizz --set fuseSteps=24').action(serve);
}

async function serve({ origin, limit, set: knobs, pages: hasPages, ...flags }: ServeFlags): Promise<void> {
  const { readEnvironment } = await import('../../../server/operate/environment.ts');
  const { readBillingOptions } = await import('./serve-billing.ts');
  const environment = { ...readEnvironment(process.env), billing: readBillingOptions(process.env) };
  const { readSignInOptions } = await import('../../../server/accounts/sign-in-environment.ts');
  const signIn = readSignInOptions(process.env);
  const { startServer } = await import('../../../server/server.ts');
  const { appPages } = await import('../../serve/app-pages.ts');
  const { nearbyAddresses } = await import('../../serve/nearby.ts');
  const { appFolder, ensureAppBuild } = await import('../../serve/web-build.ts');

  const pages = hasPages ? appPages(appFolder(DEFAULT_GAME), { server: 'self', knobs }) : undefined;
  const server = await startServer({ ...flags, ...environment, signIn, origins: origin, limits: limit, knobs, pages });
  const stopped = drainOnSignal(server);
  try {
    if (hasPages) await ensureAppBuild(DEFAULT_GAME, () => console.log('Building the game...'));
    outliveFaults(server);
    console.log(`Fizz Frenzy is at ${server.address}`);
    for (const nearby of nearbyAddresses(flags.host, server.address)) console.log(`On your network: ${nearby}`);
    if (server.metricsAddress !== undefined) console.log(`Metrics are at ${server.metricsAddress}/metrics`);
    await stopped;
  } finally {
    await server.close();
  }
}

/** The first signal lets matches finish, and the second does not. */
function drainOnSignal(server: RunningServer): Promise<void> {
  return new Promise((resolve) => {
    let firstAtMs: number | undefined;
    onStopSignal(() => {
      if (firstAtMs === undefined) {
        firstAtMs = performance.now();
        resolve(server.drain());
      } else if (performance.now() - firstAtMs > SAME_SIGNAL_MS) resolve(server.close());
    });
  });
}

/** A fault that nothing caught has cost one request or one room. To exit would cost every running match. */
function outliveFaults({ services: { log, metrics } }: RunningServer): void {
  const faults = metrics.counter('uncaught_errors_total', 'Faults that nothing caught.');
  const note = (err: unknown): void => {
    faults.inc();
    log.error({ err }, 'uncaught error');
  };
  process.on('uncaughtException', note).on('unhandledRejection', note);
  // If the log's reader has gone, logging that would fail in turn, without end.
  process.stderr.on('error', () => {});
}
