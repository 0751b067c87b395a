import { testCoverage } from './coverage.testkit.ts';

testCoverage(300, 0.04);
