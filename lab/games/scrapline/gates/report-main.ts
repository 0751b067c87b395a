// `npm run red-team`
import { relative } from 'node:path';
import { writeWhole } from '../../../files/disk.ts';
import { formatReport, measureShippedGates, REPORT_PAGE, sweepKnobs } from './report.ts';

console.error('Measuring the gates...');
const gates = await measureShippedGates();
const sweeps = await sweepKnobs((knobs) => console.error(`Sweeping ${knobs.join(', ')}...`));
writeWhole(REPORT_PAGE, await formatReport(gates, sweeps));
console.log(`Wrote ${relative('', REPORT_PAGE)}.`);
