import { testCoverage } from './coverage.testkit.ts';

testCoverage(4000, 0.02);
