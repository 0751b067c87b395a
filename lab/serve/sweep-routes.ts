// A sweep is a run, so it is listed, stopped, resumed and replayed under /api/runs. These are the routes of its own.
import { availableParallelism } from 'node:os';
import { z } from 'zod';
import { loadBots } from '../../bots/index.ts';
import { InputError, quote } from '../../sim/core/errors.ts';
import { parseWith } from '../../sim/core/schema.ts';
import { DEFAULT_GAME } from '../../sim/index.ts';
import { readPlan } from '../runs/store.ts';
import { estimateCoreSeconds } from '../sweeps/cost.ts';
import { formatSweepCsv } from '../sweeps/export/csv.ts';
import { planSweep } from '../sweeps/plan.ts';
import { readPointDetail, readSweep } from '../sweeps/read.ts';
import { focusOn, type Focus } from '../sweeps/report/focus.ts';
import type { ExportChoice } from '../sweeps/report/write.ts';
import type { PointDetail, SweepPlan, SweepRequest, SweepResults } from '../sweeps/types.ts';
import { Attachment, HttpError } from './http.ts';
import type { SweepSize } from './protocol.ts';
import { wholeNumber } from './query.ts';
import type { Call, Route } from './route.ts';

/** Room for the most table rows and maps that a sweep takes. */
const MAX_REQUEST_BYTES = 512 * 1024;

export const SWEEP_ROUTES: readonly Route[] = [
  ['POST', /^\/api\/sweeps$/, startSweep, MAX_REQUEST_BYTES],
  ['POST', /^\/api\/sweep-size$/, sizeSweep, MAX_REQUEST_BYTES],
  ['GET', /^\/api\/sweeps\/([^/]+)$/, readResults],
  ['GET', /^\/api\/sweeps\/([^/]+)\/focus$/, readFocus],
  ['GET', /^\/api\/sweeps\/([^/]+)\/points\/(\d{1,15})$/, readDetail],
  ['GET', /^\/api\/sweeps\/([^/]+)\/results\.csv$/, exportCsv],
  ['GET', /^\/api\/sweeps\/([^/]+)\/report\.html$/, exportReport],
];

// The planner checks the rest. To it a map is a shipped one's id or a whole map, and never a path.
const requestSchema = z.looseObject({
  game: z.string().default(DEFAULT_GAME),
  seed: z.string().default('1'),
  lineUps: z.array(z.array(z.string())),
});

async function planFrom(body: unknown): Promise<SweepPlan> {
  const request: SweepRequest = parseWith(requestSchema, body);
  // Before planning, which would read the files of an outside bot.
  await loadBots(request.game, request.lineUps.flat());
  return planSweep(request);
}

async function startSweep({ shelf, body }: Call): Promise<{ id: string }> {
  const { id } = await shelf.start(await planFrom(body));
  return { id };
}

async function sizeSweep({ body }: Call): Promise<SweepSize> {
  const plan = await planFrom(body);
  const seconds = (await estimateCoreSeconds(plan)) / availableParallelism();
  return { points: plan.points.length, pointMatches: plan.pointMatches, matches: plan.matches, seconds };
}

function folderOf({ shelf, parts: [id] }: Call): string {
  const folder = shelf.folderOf(id);
  if (readPlan(folder).format !== 'fizzlab-sweep') throw new HttpError(404, `the run ${quote(id)} is not a sweep.`);
  return folder;
}

/** Null for a sweep that is still waiting for its folder. */
async function readResults(call: Call): Promise<SweepResults | null> {
  const { summary, problem } = await call.shelf.read(call.parts[0]);
  if (summary === null && problem !== null) throw new InputError(problem);
  return summary && readSweep(folderOf(call));
}

function choiceOf(query: URLSearchParams): ExportChoice {
  const [map, point, across, down] = ['map', 'point', 'across', 'down'].map((name) => wholeNumber(query, name));
  return { metric: query.get('metric') ?? undefined, map, point, across, down };
}

async function readFocus(call: Call): Promise<Focus> {
  return focusOn(await readSweep(folderOf(call)), choiceOf(call.query));
}

function readDetail(call: Call): Promise<PointDetail> {
  return readPointDetail(folderOf(call), Number(call.parts[1]), wholeNumber(call.query, 'map'));
}

// What draws and names files brings d3 with it, which a lab need not load in order to start.

async function exportCsv(call: Call): Promise<Attachment> {
  const { stemOf } = await import('../sweeps/report/naming.ts');
  const results = await readSweep(folderOf(call));
  return new Attachment(`${stemOf(results)}.csv`, 'text/csv', formatSweepCsv(results));
}

async function exportReport(call: Call): Promise<Attachment> {
  const { reportOf } = await import('../sweeps/report/write.ts');
  const { name, text } = await reportOf(folderOf(call), choiceOf(call.query));
  return new Attachment(name, 'text/html', text);
}
