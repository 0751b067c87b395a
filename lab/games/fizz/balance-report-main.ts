// `npm run balance`
import { relative } from 'node:path';
import { showProgress } from '../../cli/progress.ts';
import { writeWhole } from '../../files/disk.ts';
import { formatBalanceReport, playBalanceSweep, REPORT_PAGE } from './balance-report.ts';

const progress = showProgress();
const results = await playBalanceSweep({ onProgress: progress.update }).finally(progress.stop);
writeWhole(REPORT_PAGE, await formatBalanceReport(results));
console.log(`Wrote ${relative('', REPORT_PAGE)}.`);
