import { describeStrength } from './strength.testkit.ts';

describeStrength({ seeds: 120, prefix: 'long' });
