import { createServer } from 'node:http';
import type { Command } from 'commander';
import { InputError } from '../../../sim/core/errors.ts';
import type { KnobValues } from '../../../sim/core/knobs.ts';
import { DEFAULT_GAME, GAME_IDS, loadOutline } from '../../../sim/index.ts';
import { DEFAULT_HOST, listen } from '../../serve/listen.ts';
import { wholeNumber, withExample, withKnobFlags } from '../flags.ts';
import { onStopSignal } from '../signals.ts';

/** Each game counts on from it. It never moves on to a free port, as the lab's does: a browser keeps a save for each address. */
const PLAY_PORT = 7430;
const MAX_PORT = 65_535;

interface PlayFlags {
  readonly port?: number;
  readonly host: string;
  readonly server?: string;
  readonly set?: KnobValues;
  /** From a rules file. */
  readonly game?: string;
}

export function addPlayCommand(program: Command): void {
  const command = program
    .command('play')
    .description('serve a game, to play in a browser or install on a phone')
    .argument('[game]', `the game to play (default: ${DEFAULT_GAME})`)
    .option('--port <n>', `0 for any free port (default: the game's own, from ${PLAY_PORT})`, wholeNumber(0, MAX_PORT))
    .option('--host <address>', 'where to listen; 0.0.0.0 lets a phone on your network in', DEFAULT_HOST)
    .option('--server <address>', 'play online on this server, which must allow the address that `play` prints');
  withExample(withKnobFlags(command), 'play', 'play layerline', 'play --host 0.0.0.0 --set fuseSteps=24').action(play);
}

async function play(gameId: string | undefined, flags: PlayFlags): Promise<void> {
  const { parseOrigin } = await import('../../native/servers.ts');
  const { appPages } = await import('../../serve/app-pages.ts');
  const { openBrowser } = await import('../../serve/browser.ts');
  const { nearbyAddresses } = await import('../../serve/nearby.ts');
  const { appFolder, ensureAppBuild, hasApp } = await import('../../serve/web-build.ts');

  const game = await loadOutline(gameId ?? flags.game ?? DEFAULT_GAME);
  if (flags.game !== undefined && flags.game !== game.id) {
    throw new InputError(`the rules file is for ${flags.game}, not ${game.id}.`);
  }
  if (!hasApp(game.id)) {
    throw new InputError(`only bots play ${game.title}. People can play: ${GAME_IDS.filter(hasApp).join(', ')}.`);
  }
  if (flags.server !== undefined && game.seats.max < 2)
    throw new InputError(`--server: ${game.title} has no online play.`);
  const knobs = flags.set ?? {};
  for (const map of game.maps) game.parseConfig({ seats: game.seats.min, map, knobs });
  const server = flags.server === undefined ? undefined : parseOrigin(flags.server, '--server');

  const pages = createServer(appPages(appFolder(game.id), { server, knobs }));
  const address = await listen(pages, flags.host, flags.port ?? PLAY_PORT + GAME_IDS.indexOf(game.id));
  try {
    await ensureAppBuild(game.id, () => console.error('Building the game...'));
    const stopped = new Promise((resolve) => onStopSignal(resolve));
    console.log(`${game.title} is at ${address}`);
    for (const nearby of nearbyAddresses(flags.host, address)) console.log(`On your network: ${nearby}`);
    if (process.stdout.isTTY) openBrowser(address);
    await stopped;
  } finally {
    pages.close();
    pages.closeAllConnections();
  }
}
