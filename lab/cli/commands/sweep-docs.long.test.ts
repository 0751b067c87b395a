import { describe, expect, it } from 'vitest';
import { commandsOf, openTerminal } from './sweep-docs.testkit.ts';

describe.each(['balance.md', 'sweeps.md'])('the commands of %s print what the page shows', (page) => {
  const run = openTerminal();
  it.each(commandsOf(page))('$line', ({ line, shown }) => {
    const { status, stdout } = run(line);
    expect(stdout.split('\n')).toEqual(expect.arrayContaining(shown));
    expect(status).toBe(shown.some((text) => text.startsWith('FAILED')) ? 1 : 0);
  });
});
