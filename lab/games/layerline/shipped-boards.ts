// The rules read no files, so the shipped boards reach them as a module.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseBoardFile } from '../../../sim/layerline/board-file.ts';
import { MAX_BOARD_LENGTH, type BoardData } from '../../../sim/layerline/board.ts';
import { namesIn, readText, writeWhole } from '../../files/disk.ts';

const FOLDER = fileURLToPath(new URL('../../../fixtures/layerline/boards', import.meta.url));
export const BOARDS_MODULE = fileURLToPath(new URL('../../../sim/layerline/boards.generated.ts', import.meta.url));

export const boardFile = (name: string): string => join(FOLDER, `${name}.json`);

export function readBoard(path: string): BoardData {
  return parseBoardFile(readText(path, MAX_BOARD_LENGTH), path);
}

export function readShippedBoards(): BoardData[] {
  const names = namesIn(FOLDER).filter((name) => name.endsWith('.json'));
  return names.sort().map((name) => readBoard(join(FOLDER, name)));
}

export function formatBoardsModule(): string {
  return `// Generated from fixtures/layerline/boards by \`npm run data\`.
import type { BoardData } from './board.ts';

export const BOARDS: readonly BoardData[] = [
${readShippedBoards()
  .map((board) => `  ${JSON.stringify(board)},`)
  .join('\n')}
];
`;
}

export function writeBoardsModule(): void {
  writeWhole(BOARDS_MODULE, formatBoardsModule());
}
