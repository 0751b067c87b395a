import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../../sim/core/errors.ts';
import { describeCause, parseRedisUrl } from './address.ts';
import { parseNotice, parseReport } from './messages.ts';

describe('a Redis URL', () => {
  it('is read in full, and shown without its user and password', () => {
    expect(parseRedisUrl(' rediss://me:p%2Fw@[::1]:7000/3 ')).toEqual({
      shown: 'rediss://[::1]:7000/3',
      host: '::1',
      port: 7000,
      db: 3,
      isEncrypted: true,
      username: 'me',
      password: 'p/w',
    });
    expect(parseRedisUrl('redis://localhost/')).toMatchObject({ shown: 'redis://localhost', port: 6379, db: 0 });
  });

  it.each(['', 'localhost:6379', 'http://localhost', 'redis://', 'redis://localhost/x', 'redis://localhost?db=1'])(
    '%j is refused',
    (text) => expect(() => parseRedisUrl(text)).toThrow(/must be a URL such as/),
  );

  it('never shows a password, however badly it is typed', () => {
    const sign = fc.string({ unit: fc.constantFrom(...'/?#%@:\\[] 1') });
    const isKept = (before, after) => {
      try {
        const address = parseRedisUrl(`redis://me:${before}sesame${after}@localhost:1`);
        return !`${address.shown} ${describeCause(address, new Error(`AUTH ${address.password}`))}`.includes('sesame');
      } catch (error) {
        return error instanceof InputError && !error.message.includes('sesame');
      }
    };
    fc.assert(fc.property(sign, sign, isKept), { seed: 1, numRuns: 500 });
  });
});

describe('text from Redis', () => {
  const keys = fc.constantFrom('version', 'fingerprint', 'plan', 'type', 'worker', 'job', 'threads', 'reason');
  const values = fc.oneof(fc.constantFrom(1, 'abc', 'here', 'refused', 'played'), fc.jsonValue());
  const texts = fc.oneof(fc.string(), fc.json(), fc.dictionary(keys, values).map(JSON.stringify));

  it('is a notice or a worded refusal, and a report or nothing', () => {
    const isHandled = (text) => {
      expect(['string', 'undefined']).toContain(typeof parseReport(text)?.worker);
      try {
        return parseNotice(text).version === 1;
      } catch (error) {
        return error instanceof InputError;
      }
    };
    fc.assert(fc.property(texts, isHandled), { seed: 1, numRuns: 500 });
  });

  it('of another version names both', () => {
    expect(() => parseNotice('{"version":2}')).toThrow(/version 2 of the queue, and this worker version 1/);
  });
});
