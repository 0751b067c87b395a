import { plainText } from '../runs/outside/wording.ts';

const MAX_ECHOED_LENGTH = 256 * 1024;

/** Shows what bots print on standard error, each line after its bot's title, up to a limit. */
export function echoBotLogs(): { onBotLog: (title: string, text: string) => void; finish: () => void } {
  let leftLength = MAX_ECHOED_LENGTH;
  /** The bot whose line is not finished. */
  let speaker: string | undefined;
  const finish = (): void => {
    if (speaker !== undefined) process.stderr.write('\n');
    speaker = undefined;
  };
  const onBotLog = (title: string, text: string): void => {
    if (speaker !== title) finish();
    for (const piece of leftLength > 0 ? plainText(text).split(/(?<=\n)/) : []) {
      const shown = speaker === undefined ? `[${plainText(title)}] ${piece}` : piece;
      process.stderr.write(shown);
      speaker = piece.endsWith('\n') ? undefined : title;
      if ((leftLength -= shown.length) > 0) continue;
      finish();
      return console.error('The rest of what the bots print is left out.');
    }
  };
  return { onBotLog, finish };
}
