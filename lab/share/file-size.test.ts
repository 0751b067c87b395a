import { expect, it } from 'vitest';
import { formatFileSize } from './file-size.ts';

it('never says 0 KB or 1000 KB', () => {
  expect([1, 265_000, 999_001, 12_340_000].map(formatFileSize)).toEqual(['1 KB', '265 KB', '1.0 MB', '12.3 MB']);
});
