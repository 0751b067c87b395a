import type { TrainingPhase, TrainingPlan, TrainingProgress } from '../../learn/types.ts';
import type { RunState } from '../../serve/protocol.ts';
import type { TrainingView } from '../../serve/training-view.ts';

export const PHASE_NAMES: Readonly<Record<TrainingPhase, string>> = { imitation: 'Imitation', ppo: 'PPO' };

/** As `train` takes them: 500k, 2.5M. */
export function formatSamples(count: number): string {
  return count.toLocaleString('en-US', { notation: 'compact', maximumSignificantDigits: 3 }).replace('K', 'k');
}

export function opponentLabel(name: string): string {
  return name === 'self' ? 'past selves' : name;
}

export function plannedSamples({ imitationSamples, ppoSamples }: TrainingPlan): number {
  return imitationSamples + ppoSamples;
}

export function stateOf({ progress }: TrainingView): RunState {
  return progress === null ? 'failed' : progress.status === 'stopped' ? 'interrupted' : progress.status;
}

export function describePlan({ teacher, imitationSamples, ppoSamples, seed }: TrainingPlan): string {
  return [
    ...(imitationSamples > 0 ? [`${formatSamples(imitationSamples)} samples imitating ${teacher}`] : []),
    ...(ppoSamples > 0 ? [`${formatSamples(ppoSamples)} of PPO`] : []),
    `seed “${seed}”`,
  ].join(' · ');
}

/** Of the latest point alone, since the two phases go at different speeds. */
export function samplesPerSecond({ points }: TrainingProgress): number | undefined {
  const [last, before = { samples: 0, seconds: 0 }] = points.toReversed();
  if (last === undefined || last.seconds <= before.seconds) return undefined;
  return (last.samples - before.samples) / (last.seconds - before.seconds);
}

/** A command that plays the policy, as a POSIX shell takes it. */
export function trialCommand(policy: string, opponents: readonly string[]): string {
  const bots = [policy, ...new Set(opponents)].map((name) => name.replaceAll(',', '\\,')).join();
  return `fizzlab gauntlet --rounds 1 --bots ${/^[\w./,-]+$/.test(bots) ? bots : `'${bots.replaceAll("'", "'\\''")}'`}`;
}
