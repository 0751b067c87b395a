import { afterEach, expect, it, vi } from 'vitest';
import { blankDraft } from '../../../../sim/fizz/maps/draft.ts';
import { WORK_KEY, keepWork, recallWork } from './keeping.ts';

function useStorage(items = {}) {
  vi.stubGlobal('localStorage', { getItem: (key) => items[key] ?? null, setItem: (key, text) => (items[key] = text) });
}
afterEach(() => vi.unstubAllGlobals());

it('keeps the steps nearest the present when a long file leaves no room for all', () => {
  useStorage();
  const drafts = [...'abcdefghijk'].map((name) => ({ ...blankDraft(), name, original: ';'.repeat(60_000) }));
  expect(keepWork({ history: { past: drafts.slice(0, 5), present: drafts[5], future: drafts.slice(6) } })).toBe(true);
  expect(recallWork().history).toEqual({ past: drafts.slice(1, 5), present: drafts[5], future: drafts.slice(6, 10) });
});

it.each(['{', 'null', '{"version":2}', '{"version":1,"history":{"past":[],"present":{},"future":[]}}'])(
  'recalls nothing from %s',
  (text) => {
    useStorage({ [WORK_KEY]: text });
    expect(recallWork()).toBeUndefined();
  },
);

it('says so when there is no storage', () => {
  vi.stubGlobal('localStorage', undefined);
  expect(keepWork({ history: { past: [], present: blankDraft(), future: [] } })).toBe(false);
});
