import { expect, it } from 'vitest';
import { fileStem } from './file-name.ts';

const stem = (...players) => fileStem({ game: 'fizz', players, result: { hash: '0123456789abcdef' } });

it('makes a safe and short name of any players', () => {
  expect(stem('hard #1', 'Zoë')).toBe('fizz-hard-1-vs-Zoë-012345');
  expect(stem('../a:b\\c', '<*>')).toBe('fizz-a-b-c-vs-012345');
  expect(stem('')).toBe('fizz-012345');
  expect(stem('x'.repeat(500), 'y')).toHaveLength(72);
});
