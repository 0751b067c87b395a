import { describeStrength } from './strength.testkit.ts';

describeStrength({ seeds: 6, prefix: 'quick' });
