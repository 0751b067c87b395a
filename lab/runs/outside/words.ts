// A command is split here and not by a shell, so that it means the same everywhere and its files can be found.
import { InputError } from '../../../sim/core/errors.ts';

/** A backslash is plain text, as Windows needs, except before a space, where a shell's completion puts one. */
const PIECE = /"([^"]*)"|'([^']*)'|\\( )|(\s+)|([^"'])/gy;
const SHELL_OPERATOR = /^(\|\|?|&&?|;|<|\d?>.*)$/;

export function parseWords(command: string): string[] {
  const words: string[] = [];
  let [word, typed, end] = ['', '', 0];
  const finishWord = (): void => {
    if (SHELL_OPERATOR.test(typed)) {
      throw new InputError(`no shell reads this command, so ${typed} means nothing. Write exec:sh -c "COMMAND".`);
    }
    if (typed !== '') words.push(word);
    [word, typed] = ['', ''];
  };
  for (const [piece, doubled, single, space, gap, plain] of command.matchAll(PIECE)) {
    end += piece.length;
    if (gap !== undefined) finishWord();
    else [word, typed] = [word + (doubled ?? single ?? space ?? plain), typed + piece];
  }
  if (end < command.length) {
    throw new InputError(`its ${command[end]} is never closed. In --bots, a comma inside a command is written \\, .`);
  }
  finishWord();
  return words;
}

/** `parseWords` gives the words back. */
export function formatWords(words: readonly string[]): string {
  const quoted = (word: string): string => `"${word.replaceAll('"', `"'"'"`)}"`;
  return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : quoted(word))).join(' ');
}
