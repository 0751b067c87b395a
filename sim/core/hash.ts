import type { Game } from './game.ts';

/**
 * 64 bits as 16 hex digits, from two multiply-rotate lanes. It finds accidents and is no defence against forgery.
 * Stored replays hold these hashes, so the function can never change.
 */
export function hashBytes(bytes: Uint8Array): string {
  const { length } = bytes;
  let low = 0x243f6a88 ^ length;
  let high = 0x13198a2e;
  for (let at = 0; at < length; at += 4) {
    const word =
      at + 4 <= length
        ? bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24)
        : bytes.subarray(at).reduceRight((rest, byte) => (rest << 8) | byte, 0);
    low = Math.imul(rotate(low ^ word, 13), 0x9e3779b1);
    high = (Math.imul(rotate(high + word, 17), 0x85ebca77) + low) | 0;
  }
  return formatWord(avalanche(high ^ avalanche(low))) + formatWord(avalanche(low + avalanche(high)));
}

export function hashText(text: string): string {
  const bytes = new Uint8Array(text.length * 2);
  for (let at = 0; at < text.length; at++) {
    bytes[2 * at] = text.charCodeAt(at);
    bytes[2 * at + 1] = text.charCodeAt(at) >> 8;
  }
  return hashBytes(bytes);
}

export function hashState(game: Game, state: unknown): string {
  return hashBytes(game.save(state));
}

function rotate(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}

function avalanche(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

function formatWord(word: number): string {
  return (word >>> 0).toString(16).padStart(8, '0');
}
