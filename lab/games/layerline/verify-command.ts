import type { Command } from 'commander';
import { withExample, withJsonFlag, type JsonFlag } from '../../cli/flags.ts';
import { CHECK_FAILED, formatTable, printJson, printLines } from '../../cli/output.ts';
import { counted } from '../../web/text/wording.ts';

export function addVerifyCommand(layerline: Command): void {
  const command = layerline
    .command('verify')
    .description('solve boards and look for duplicates; exits with 1 if one fails')
    .argument('[files...]', "boards of your own, which are also compared with the campaign's (default: the campaign)")
    .action(verify);
  withExample(withJsonFlag(command), 'layerline verify', 'layerline verify my-board.json');
}

async function verify(files: readonly string[], { json }: JsonFlag): Promise<void> {
  const { CAMPAIGN } = await import('../../../sim/layerline/campaign.ts');
  const { readBoard } = await import('./shipped-boards.ts');
  const { faultOf, judgeBoard } = await import('./verdict.ts');
  const own = files.map(readBoard);
  const boards = own.length > 0 ? own : CAMPAIGN;
  const verdicts = boards.map((board, at) => judgeBoard(board, own.slice(0, at)));
  const solved = verdicts.filter(({ solution }) => solution).length;
  const duplicates = verdicts.filter(({ twin }) => twin !== null).length;
  if (solved < boards.length || duplicates > 0) process.exitCode = CHECK_FAILED;
  if (json) return printJson({ boards: boards.length, solved, duplicates, verdicts });

  const rows = verdicts.flatMap((verdict, at) =>
    files.length === 0 && faultOf(verdict) === undefined
      ? []
      : [
          [
            files[at] ?? verdict.name,
            faultOf(verdict) ??
              `Solved in ${counted(verdict.solution?.length ?? 0, 'flip')}: ${[...(verdict.solution ?? '')].join(' ')}`,
          ],
        ],
  );
  printLines([
    ...(rows.length > 0 ? [formatTable([{ title: 'Board' }, { title: 'Verdict' }], rows), ''] : []),
    `${counted(boards.length, 'board')}, ${solved} solved, ${counted(duplicates, 'duplicate')}.`,
  ]);
}
