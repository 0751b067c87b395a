import type { Command } from 'commander';

/** What a game adds to the lab beyond the shared tools. */
interface GameTools {
  addCommands(program: Command): void;
}

const TOOLS: readonly (() => Promise<GameTools>)[] = [() => import('./fizz/commands.ts')];

export async function addGameCommands(program: Command): Promise<void> {
  for (const load of TOOLS) (await load()).addCommands(program);
}
