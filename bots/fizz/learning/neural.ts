import type { Bot } from '../../core/bot.ts';
import { unpackPolicy } from '../../core/packed-policy.ts';
import { policyBot, type Policy } from '../../core/policy.ts';
import { fizzEncoder } from './encoder.ts';
import { PACKED, VERSION } from './neural.generated.ts';

const ABOUT = 'A small network, trained by imitation and then PPO.';

let policy: Policy | undefined;

/** docs/learning.md has the command that trained it. */
export const neural: Bot = {
  ...policyBot('neural', ABOUT, fizzEncoder, () => (policy ??= unpackPolicy(PACKED))),
  version: VERSION,
};
