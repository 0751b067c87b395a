// `npm run card-report [-- WORKERS]`
import { relative } from 'node:path';
import { writeWhole } from '../../../files/disk.ts';
import { formatPage, measureShipped, REPORT_PAGE } from './docs-page.ts';

console.error('Playing about 10,000 battles...');
const measured = await measureShipped(Number(process.argv[2]) || undefined);
writeWhole(REPORT_PAGE, await formatPage(measured));
console.log(`Wrote ${relative('', REPORT_PAGE)}.`);
