import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { loadRoster } from '../../../bots/index.ts';
import { InputError } from '../../../sim/core/errors.ts';
import { unknownName } from '../../../sim/core/names.ts';
import { DEFAULT_GAME, loadGame } from '../../../sim/index.ts';
import { readText, writeNew } from '../../files/disk.ts';
import { pythonBot } from '../../runs/outside/program.ts';
import { withExample, withJsonFlag, type JsonFlag } from '../flags.ts';
import { printJson, printLines } from '../output.ts';

const MAX_STARTER_BYTES = 1024 * 1024;

/** By the npm script that started this: how the user types the command. */
const AS_TYPED: Readonly<Record<string, string | undefined>> = { fizzlab: 'npm run -s fizzlab --', npx: 'npx fizzlab' };

const LANGUAGES = [
  { name: 'typescript', extension: '.ts', botOf: (file: string) => file },
  { name: 'python', extension: '.py', botOf: pythonBot },
];

interface NewBotFlags extends JsonFlag {
  readonly game: string;
  readonly language?: string;
}

export function addNewBotCommands(program: Command): void {
  const command = program
    .command('new-bot')
    .description('write a working bot of your own to start from')
    .argument('[file]', 'a new .ts or .py file', 'my-bot')
    .option('--language <name>', "typescript or python (default: by the file's ending, or else typescript)")
    .option('--game <id>', 'the game that it plays', DEFAULT_GAME);
  withExample(withJsonFlag(command), 'new-bot my-bot.ts', 'new-bot my-bot.py').action(writeStarter);
}

async function writeStarter(typed: string, flags: NewBotFlags): Promise<void> {
  const game = await loadGame(flags.game);
  const { name, extension, botOf } = chooseLanguage(typed, flags.language);
  const starter = fileURLToPath(new URL(`../../../fixtures/${game.id}/starters/bot${extension}`, import.meta.url));
  if (!existsSync(starter)) throw new InputError(`${game.title} has no starter in ${name}.`);
  const file = extname(typed) === '' ? typed + extension : typed;
  writeNew(file, readText(starter, MAX_STARTER_BYTES));

  const bot = botOf(file).replaceAll(',', '\\,');
  if (flags.json) return printJson({ file, bot });
  const [rival] = (await loadRoster(game.id)).tiers;
  const fizzlab = AS_TYPED[process.env.npm_lifecycle_event ?? ''] ?? 'fizzlab';
  const setup = `${game.id === DEFAULT_GAME ? '' : `--game ${game.id} `}--bots ${forShell(`${bot},${rival}`)}`;
  printLines([
    `Wrote ${file}. Play a match with it:`,
    `  ${fizzlab} match ${setup} --out first-match.json`,
    'To watch it, open the lab and drop first-match.json on the page:',
    `  ${fizzlab} lab`,
    'Change the bot, and measure it:',
    `  ${fizzlab} tournament ${setup} --matches 90`,
  ]);
}

function chooseLanguage(file: string, wanted: string | undefined): (typeof LANGUAGES)[number] {
  if (/(^|[\\/.])$/.test(file)) throw new InputError(`"${file}" names no file. Write a name such as my-bot.ts.`);
  const typed = wanted?.toLowerCase();
  const named = LANGUAGES.find(({ name, extension }) => typed === name || `.${typed}` === extension);
  const names = LANGUAGES.map(({ name }) => name);
  if (wanted !== undefined && named === undefined) throw unknownName('language', wanted, names);
  if (extname(file) === '') return named ?? LANGUAGES[0];

  const choices = named ? [named] : LANGUAGES;
  const fitting = choices.find(({ extension }) => extension === extname(file).toLowerCase());
  if (fitting !== undefined) return fitting;
  throw new InputError(`${file}: the starter's name must end in ${choices.map((one) => one.extension).join(' or ')}.`);
}

function forShell(word: string): string {
  if (/^[\w@%+=:,./-]+$/.test(word)) return word;
  return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", `'"'"'`)}'` : `"${word}"`;
}
