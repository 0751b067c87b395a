/** A number from 0 up to 1 that looks random and depends on these two alone, so that a thing always has the same shape. */
export function scatter(key: number, part: number): number {
  let word = Math.imul(key + 1, 0x9e3779b1) ^ Math.imul(part + 1, 0x85ebca77);
  word = Math.imul(word ^ (word >>> 15), 0x2c1b3c6d);
  word = Math.imul(word ^ (word >>> 13), 0x297a2d39);
  return ((word ^ (word >>> 16)) >>> 0) / 2 ** 32;
}
