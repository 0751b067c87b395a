// A saved state is five sections, each after its length, and then a checksum. Rapier trusts a snapshot and cannot
// recover from a damaged one, so nothing reaches it unchecked.
import { InputError } from '../core/errors.ts';
import { hashBytes } from '../core/hash.ts';
import { layOutCity } from './city/layout.ts';
import type { BlockbusterConfig } from './config.ts';
import { Motion } from './motion.ts';
import { Physics } from './physics.ts';
import type { BlockbusterState, Plane, Session } from './state.ts';

/** Rapier's snapshot is part of the bytes, so another version of Rapier is another version of the rules. */
export const RULES_VERSION = 1;
const LENGTH_BYTES = 4;
const CHECKSUM_BYTES = 16;

type Head = [version: number, city: number, session: Session, plane: Plane];

export function save({ city, session, plane, motion, marks, restingLoads, physics }: BlockbusterState): Uint8Array {
  const head: Head = [RULES_VERSION, city.number, session, plane];
  const [moving, resting] = [motion.numbers, restingLoads].map(({ buffer }) => new Uint8Array(buffer));
  const sections = [asciiOf(JSON.stringify(head)), moving, marks, resting, physics.bytes];
  const bytes = new Uint8Array(sections.reduce((sum, { length }) => sum + LENGTH_BYTES + length, CHECKSUM_BYTES));
  let at = 0;
  for (const section of sections) {
    new DataView(bytes.buffer).setUint32(at, section.length, true);
    bytes.set(section, at + LENGTH_BYTES);
    at += LENGTH_BYTES + section.length;
  }
  bytes.set(asciiOf(hashBytes(bytes.subarray(0, at))), at);
  return bytes;
}

export function load(config: BlockbusterConfig, bytes: Uint8Array): BlockbusterState {
  const end = bytes.length - CHECKSUM_BYTES;
  const refusal = new InputError('this is no saved state of Blockbuster.');
  if (end <= 0 || textOf(bytes.subarray(end)) !== hashBytes(bytes.subarray(0, end))) throw refusal;

  const sections: Uint8Array[] = [];
  for (let at = 0; at < end;) {
    const from = at + LENGTH_BYTES;
    at = from + new DataView(bytes.buffer, bytes.byteOffset).getUint32(at, true);
    // Not `slice`, which on a Node buffer shares its memory.
    sections.push(new Uint8Array(bytes.subarray(from, at)));
  }
  const [head, moving, marks, resting, snapshot] = sections;
  const [version, city, session, plane] = JSON.parse(textOf(head)) as Head;
  if (version !== RULES_VERSION) throw refusal;
  return {
    config,
    city: layOutCity(city),
    session,
    plane,
    motion: new Motion(new Float32Array(moving.buffer)),
    marks,
    restingLoads: new Float32Array(resting.buffer),
    physics: new Physics(snapshot),
    events: [],
    knocks: [],
  };
}

const asciiOf = (text: string): Uint8Array => Uint8Array.from(text, (letter) => letter.charCodeAt(0));
const textOf = (bytes: Uint8Array): string => String.fromCharCode(...bytes);
