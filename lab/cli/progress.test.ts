import { PassThrough } from 'node:stream';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { showProgress } from './progress.ts';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubEnv('TERM', 'xterm');
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

/** What is written for a reading each second, from `first` matches on. */
function watch(stream, first, seconds, secondsLeft) {
  const progress = showProgress(stream);
  for (let second = 0; second <= seconds; second++) {
    const pace = second === 0 ? null : { matchesPerSecond: 100, secondsLeft };
    progress.update({ matches: first + 100 * second, plannedMatches: 2000, pace });
    vi.advanceTimersByTime(1000);
  }
  progress.stop();
  return String(stream.read() ?? '');
}

test('a pipe gets a plain line every few seconds, and none for a short run', () => {
  expect(watch(new PassThrough(), 0, 3, 9)).toBe('');
  expect(watch(new PassThrough(), 200, 11, 3725)).toBe(
    'Found 200 of 2,000 matches already played.\n' +
      '700 of 2,000 matches, 100/s, 1 h 2 min left\n' +
      '1,200 of 2,000 matches, 100/s, 1 h 2 min left\n',
  );
});

test('a terminal gets a bar on one line, which is cleared at the end', () => {
  const text = watch(Object.assign(new PassThrough(), { isTTY: true, columns: 100 }), 0, 10, 74.2);
  expect(text).toContain(`${'█'.repeat(12)}${'░'.repeat(12)} 1,000 of 2,000 matches, 100/s, 1 min 15 s left`);
  expect(text).not.toContain('\n');
  expect(text.endsWith('\x1b[2K')).toBe(true);
});

test('a sequential test shows its ratio, and its bar fills towards the nearer bound', () => {
  const stream = Object.assign(new PassThrough(), { isTTY: true, columns: 100 });
  const progress = showProgress(stream);
  for (const matches of [0, 40]) {
    progress.update({ matches, plannedMatches: 1e8, pace: null, sprt: { llr: -1, lowerBound: -2, upperBound: 4 } });
    vi.advanceTimersByTime(1000);
  }
  progress.stop();
  expect(String(stream.read())).toContain(
    `${'█'.repeat(12)}${'░'.repeat(12)} 40 matches, LLR -1.00 (H0 at -2.00, H1 at 4.00)`,
  );
});
