import { SWEEP } from '../sweeps/kind.ts';
import type { RunKind } from './kind.ts';
import { TOURNAMENT } from './tournament.ts';
import type { AnyPlan, SummaryOf } from './types.ts';

export const KINDS: readonly RunKind[] = [TOURNAMENT, SWEEP];

export function kindOf<Of extends AnyPlan>(plan: Of): RunKind<Of, SummaryOf<Of>> {
  return KINDS.find(({ format }) => format === plan.format) as RunKind<Of, SummaryOf<Of>>;
}
