import type { Command } from 'commander';
import { InputError, within } from '../../../sim/core/errors.ts';
import { verifyReplay } from '../../../sim/core/replay/verify.ts';
import { readReplay } from '../../files/replay-file.ts';
import { formatFileSize } from '../../share/file-size.ts';
import { writeSharedPage } from '../../share/page-file.ts';
import { withExample, withJsonFlag, type JsonFlag } from '../flags.ts';
import { printJson } from '../output.ts';

export function addShareCommands(replay: Command): void {
  const html = replay
    .command('html')
    .description('export a replay as one HTML file that plays offline')
    .argument('<file>', 'a replay file')
    .option('--out <file>', 'the page to write (default: beside the replay, ending in .html)')
    .action(exportPage);
  withExample(withJsonFlag(html), 'replay html match.json --out match.html');
}

interface HtmlFlags extends JsonFlag {
  readonly out?: string;
}

async function exportPage(file: string, { out = besideAsHtml(file), json }: HtmlFlags): Promise<void> {
  if (out === '') throw new InputError('--out is empty. Name the page to write.');
  const { game, replay } = await readReplay(file);
  const { ok, problem } = within(file, () => verifyReplay(game, replay));
  if (!ok) throw new InputError(`${file}: ${problem} Only a replay that plays as it was recorded can be exported.`);

  const bytes = await writeSharedPage(out, replay, () => console.error('Building the player...'));
  if (json) printJson({ file: out, bytes });
  else console.log(`Wrote ${out} (${formatFileSize(bytes)}). It plays in a browser, with no network.`);
}

function besideAsHtml(file: string): string {
  return `${file.replace(/\.json$/i, '')}.html`;
}
