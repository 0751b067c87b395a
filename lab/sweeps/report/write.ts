// A stored sweep's charts and report, as files. This alone of the folder needs Node.
import { join } from 'node:path';
import { InputError } from '../../../sim/core/errors.ts';
import { refuseOtherKind, writeWhole } from '../../files/disk.ts';
import type { Details } from '../charts/distribution.ts';
import { detailFigures, mapFigures, spawnFigures, sweepFigures, type Figure } from '../charts/figures.ts';
import { sceneOf, type Scene } from '../charts/scene.ts';
import { formatSvgFile, SVG_OPENING } from '../charts/svg.ts';
import { readPointDetail, readSweep } from '../read.ts';
import type { SweepResults } from '../types.ts';
import { focusOn, isBaseline, type Choice } from './focus.ts';
import { formatReport, leadingScenes, REPORT_OPENING } from './html.ts';
import { stemOf } from './naming.ts';

/** What the charts lead with. */
export type ExportChoice = Choice & Partial<Pick<Scene, 'across' | 'down'>>;

interface NamedText {
  readonly name: string;
  readonly text: string;
}

interface Subject {
  readonly results: SweepResults;
  readonly scene: Scene;
  readonly details: Details;
}

async function readSubject(folder: string, choice: ExportChoice): Promise<Subject> {
  const results = await readSweep(folder);
  if (results.matches === 0) throw new InputError('this sweep has played no match yet, so there is nothing to chart.');
  const scene = sceneOf(focusOn(results, choice), choice);
  const own = await readPointDetail(folder, scene.point.id, choice.map);
  const baseline = isBaseline(scene.point) ? null : await readPointDetail(folder, scene.baseline.id, choice.map);
  return { results, scene, details: { own, baseline } };
}

export async function reportOf(folder: string, choice: ExportChoice = {}): Promise<NamedText> {
  const { results, scene, details } = await readSubject(folder, choice);
  return { name: `${stemOf(results)}.html`, text: formatReport(results, scene, details) };
}

/** Throws if `path` holds anything but an earlier report, so that a command can say so before it plays. */
export function refuseOtherThanReport(path: string): void {
  refuseOtherKind(path, 'a sweep report', { test: (text) => text.startsWith(REPORT_OPENING) });
}

/** `html` names a file and `svg` a folder. It replaces only its own earlier files, and gives the paths that it wrote. */
export async function writeSweepExports(
  folder: string,
  { html, svg }: { readonly html?: string; readonly svg?: string },
  choice: ExportChoice = {},
): Promise<string[]> {
  if (html === undefined && svg === undefined) return [];
  const subject = await readSubject(folder, choice);
  const files = new Map(svg === undefined ? [] : chartFiles(subject).map(({ name, text }) => [join(svg, name), text]));
  for (const path of files.keys()) refuseOtherKind(path, 'a chart', { test: (text) => text.startsWith(SVG_OPENING) });
  if (html !== undefined) {
    refuseOtherThanReport(html);
    files.set(html, formatReport(subject.results, subject.scene, subject.details));
  }
  for (const [path, text] of files) writeWhole(path, text);
  return [...files.keys()];
}

function chartFiles({ results, scene, details }: Subject): NamedText[] {
  const figures: Figure[] = [
    ...leadingScenes(results, scene).flatMap((one) => [...sweepFigures(one), ...mapFigures(one)]),
    ...spawnFigures(scene),
    ...detailFigures(scene, details),
  ];
  return figures.map((figure) => ({ name: `${figure.name}.svg`, text: formatSvgFile(figure, scene) }));
}
