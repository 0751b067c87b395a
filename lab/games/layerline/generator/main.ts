// `npm run boards [NAME...]`: makes the campaign's boards again, or only those that are named.
import { formatBoard, type BoardData } from '../../../../sim/layerline/board.ts';
import { LESSON_NAME } from '../../../../sim/layerline/modules.ts';
import { writeWhole } from '../../../files/disk.ts';
import { boardFile, readShippedBoards, writeBoardsModule } from '../shipped-boards.ts';
import { BRIEFS } from './briefs.ts';
import { generateBoard } from './generate.ts';

const SEED = '1';

const named = process.argv.slice(2);
const isWanted = ({ name }: { name: string }): boolean => named.length === 0 || named.includes(name);
const boards: BoardData[] = readShippedBoards().filter((board) => !isWanted(board) && board.name !== LESSON_NAME);
for (const brief of BRIEFS.filter(isWanted)) {
  const board = generateBoard(brief, SEED, brief.name === LESSON_NAME ? [] : boards);
  boards.push(board);
  writeWhole(boardFile(brief.name), formatBoard(board));
  console.error(`Made ${brief.name}.`);
}
writeBoardsModule();
