import { quote } from '../../core/errors.ts';
import { RULES, type Finding, type Rule } from './finding.ts';
import { readHeader, type Header } from './header.ts';
import { Layout } from './layout.ts';
import type { FizzMap, Pack } from './map.ts';
import { checkRows } from './rows.ts';
import { checkSpawns } from './spawn-rules.ts';
import { checkTerrain } from './terrain-rules.ts';
import { splitMapText } from './text.ts';

const ADVISORY_RULES: readonly Rule[] = ['17', '18', '19', '20'];
/** Keeps the report on a file that is no map at all short enough to read. */
const MAX_FINDINGS_PER_RULE = 20;

/** Where a map file is kept, which is what rule 5 judges. */
export interface MapHome {
  /** The pack that its folder stands for. */
  readonly folder: string;
  /** Takes the map's pack and name for this file or, if they are taken, says by what. */
  claimName(map: FizzMap): string | undefined;
}

export interface MapReport {
  /** Present exactly when there are no errors. */
  readonly map?: FizzMap;
  readonly errors: readonly Finding[];
  readonly warnings: readonly Finding[];
}

/**
 * Judges a map file's text by every rule, leaving out rule 5 if it has no `home`. Findings come in the order of the
 * rules, then of the lines. Only a text over the size limit raises an input error.
 */
export function checkMap(text: string, packs: readonly Pack[], home?: MapHome): MapReport {
  const { parts, errors: textErrors } = splitMapText(text);
  if (parts === undefined) return reportOf(textErrors);

  const { header, errors: headerErrors } = readHeader(parts);
  const { name, pack, players, dropWeights, symmetry } = header;
  const map: FizzMap = {
    name: name?.value ?? '',
    pack: pack?.value ?? null,
    dropWeights: dropWeights?.value ?? [],
    grid: parts.rows.map((row) => row.text),
  };

  const formErrors = [
    ...textErrors,
    ...headerErrors,
    ...checkRows(parts),
    ...(home ? checkHome(header, map, home) : []),
  ];
  // The other rules would only describe the damage of a file that fails these.
  if (formErrors.length > 0 || !pack || !players) return reportOf(formErrors);

  const layout = new Layout(parts.rows);
  const declared = { pack, players: players.value, symmetry: symmetry?.value ?? 'none' };
  const report = reportOf([...checkSpawns(layout, players), ...checkTerrain(layout, declared, packs)]);
  return report.errors.length === 0 ? { map, ...report } : report;
}

function checkHome({ name, pack }: Header, map: FizzMap, home: MapHome): Finding[] {
  if (!pack) return [];
  const errors: Finding[] = [];
  if (pack.value !== home.folder.toLowerCase()) {
    const cause = `the pack is ${quote(pack.value)} and the file's folder is ${quote(home.folder)}`;
    const message = `${cause}. Move the file into a folder named for its pack, or change "pack".`;
    errors.push({ rule: '5', line: pack.line, message });
  }
  const owner = name && home.claimName(map);
  if (name && owner !== undefined) {
    const message = `${quote(`${pack.value}/${name.value}`)} is already the name of ${owner}. Choose another "name".`;
    errors.push({ rule: '5', line: name.line, message });
  }
  return errors;
}

function reportOf(findings: readonly Finding[]): MapReport {
  const ordered = RULES.flatMap((rule) =>
    findings
      .filter((finding) => finding.rule === rule)
      .sort((a, b) => a.line - b.line)
      .slice(0, MAX_FINDINGS_PER_RULE),
  );
  return {
    errors: ordered.filter(({ rule }) => !ADVISORY_RULES.includes(rule)),
    warnings: ordered.filter(({ rule }) => ADVISORY_RULES.includes(rule)),
  };
}
