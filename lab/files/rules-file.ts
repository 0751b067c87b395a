import { readText, refuseOtherKind, writeOverOwnKind } from './disk.ts';
import { formatRules, MAX_RULES_BYTES, parseRules, RULES_FORMAT, type Rules } from './rules-text.ts';

const MARK = new RegExp(`format["']?\\s*:\\s*["']?${RULES_FORMAT.format}`, 'i');

export async function readRules(path: string, wantedGame?: string): Promise<Rules> {
  return parseRules(readText(path, MAX_RULES_BYTES), path, wantedGame);
}

/** Throws now what `writeRules` would throw after a long search. */
export function checkRulesPath(path: string): void {
  refuseOtherKind(path, RULES_FORMAT.kind, MARK);
}

export function writeRules(path: string, rules: Rules, remarks: readonly string[] = []): void {
  writeOverOwnKind(path, formatRules(rules, path, remarks), RULES_FORMAT.kind, MARK);
}
