import { existsSync } from 'node:fs';
import { InvalidArgumentError, type Command } from 'commander';
import type { Game } from '../../sim/core/game.ts';
import type { KnobValues } from '../../sim/core/knobs.ts';
import { DEFAULT_GAME } from '../../sim/index.ts';
import { readText } from '../files/disk.ts';

export const MAX_MAP_BYTES = 64 * 1024;

/** The flags of every command that plays matches. */
export interface SetupFlags {
  readonly game: string;
  readonly rounds?: number;
  readonly seed: string;
  /** The knobs of `--set`, over those of `--rules`. */
  readonly set?: KnobValues;
}

export interface JsonFlag {
  readonly json?: boolean;
}

export function withSetupFlags(command: Command): Command {
  command
    .option('--game <id>', 'the game to play', DEFAULT_GAME)
    .option('--rounds <n>', 'best of this many rounds (default: 3, in a game with rounds)', wholeNumber(1))
    .option('--seed <text>', 'the same seed gives the same result', '1');
  return withKnobFlags(command);
}

/**
 * Adds `--set` and `--rules`. The action finds the knobs of both in `flags.set`. `onlyGame` is for a command that has no
 * `--game`; otherwise a rules file chooses the game unless that flag does.
 */
export function withKnobFlags(command: Command, onlyGame?: string): Command {
  return command
    .option('--set <knob=value>', 'change a knob; repeatable (`games GAME` lists them)', addKnob)
    .option('--rules <file>', 'take knobs from a rules file, such as `tune` writes; --set overrides it', onlyOnce)
    .hook('preAction', async () => {
      const flags = command.opts<Partial<SetupFlags> & { rules?: string }>();
      if (flags.rules === undefined) return;
      const { readRules } = await import('../files/rules-file.ts');
      const rules = await readRules(flags.rules, onlyGame ?? typedValue<string>(command, 'game'));
      command.setOptionValue('set', { ...rules.knobs, ...flags.set });
      command.setOptionValueWithSource('game', rules.game, 'config');
    });
}

/** A flag's value, unless that is only its default. */
export function typedValue<T>(command: Command, flag: string): T | undefined {
  return command.getOptionValueSource(flag) === 'default' ? undefined : (command.getOptionValue(flag) as T);
}

export function withJsonFlag(command: Command): Command {
  return command.option('--json', 'print one JSON value instead of a table');
}

const withOwnExample = new WeakSet<Command>();

/** A group of commands, such as `replay`, shows the first example that one of them is given. */
export function withExample(command: Command, ...examples: readonly string[]): Command {
  const group = command.parent;
  if (group?.parent && !withOwnExample.has(group)) withExample(group, examples[0]);
  withOwnExample.add(command);
  return command.addHelpText('after', `\nExample:\n${examples.map((line) => `  fizzlab ${line}`).join('\n')}`);
}

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = /^\s*\d+\s*$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    const range = max === Number.MAX_SAFE_INTEGER ? `of at least ${min}` : `from ${min} to ${max}`;
    throw new InvalidArgumentError(`It must be a whole number ${range}.`);
  };
}

/** A flag given twice adds to its list. A comma within a name, as in a command or a path, is written `\,`. */
export function nameList(text: string, earlier: readonly string[] = []): string[] {
  const names = text.split(/(?<!\\),/).map((name) => name.trim().replaceAll('\\,', ','));
  if (names.includes('')) throw new InvalidArgumentError('A name is missing: write them as A,B,C.');
  return [...earlier, ...names];
}

/** For a flag that is a list elsewhere, so that a second value is not dropped in silence. */
export function onlyOnce(text: string, earlier?: string): string {
  if (earlier !== undefined) throw new InvalidArgumentError('This command takes only one.');
  return text;
}

export function addKnob(text: string, earlier: KnobValues = {}): KnobValues {
  const [, name, value] =
    /^\s*([^=\s]+(?: [^=\s]+)*)\s*=\s*([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)\s*$/i.exec(text) ?? [];
  if (name === undefined) throw new InvalidArgumentError('Write KNOB=NUMBER, with a point for decimals: speed=3.5.');
  return { ...earlier, [name]: Number(value) };
}

/** Turns `--map ID|FILE` into a value for `Setup.map`. A word that is neither is left for the game to refuse. */
export function resolveMap(game: Game, idOrFile: string): unknown {
  const isFile = !game.maps.includes(idOrFile) && (/[./\\]/.test(idOrFile) || existsSync(idOrFile));
  return isFile ? game.parseMap(readText(idOrFile, MAX_MAP_BYTES), idOrFile) : idOrFile;
}
