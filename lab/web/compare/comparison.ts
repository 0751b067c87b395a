import { diffFields, diffScripts, type Difference, type FieldChange } from '../../../sim/core/replay/diff.ts';
import type { Reel } from '../match/playback.ts';
import type { Viewing } from '../match/viewing.ts';

export type Finding =
  | { readonly kind: 'games' }
  | { readonly kind: 'same' }
  /** The shorter is the start of the longer. `step` is the first that only the longer has. */
  | { readonly kind: 'lengths'; readonly step: number }
  | ({ readonly kind: 'parted' } & Difference);

/** Two replays on one clock. The shorter waits on its last frame. */
export class Comparison implements Reel {
  readonly steps: number;
  readonly stepsPerSecond: number;
  readonly roundEnds: readonly number[];
  readonly finding: Finding;

  constructor(
    readonly left: Viewing,
    readonly right: Viewing,
  ) {
    this.steps = Math.max(left.steps, right.steps);
    this.stepsPerSecond = left.stepsPerSecond;
    this.roundEnds = [...new Set([...left.roundEnds, ...right.roundEnds])].sort((one, other) => one - other);
    this.finding = examine(left, right);
  }

  /** Where it opens unless the address says otherwise. */
  get firstStep(): number {
    return 'step' in this.finding ? this.finding.step : 0;
  }

  changesAt(step: number): FieldChange[] {
    return diffFields(this.left.timeline.fieldsAt(step), this.right.timeline.fieldsAt(step));
  }
}

function examine(left: Viewing, right: Viewing): Finding {
  if (left.replay.game !== right.replay.game) return { kind: 'games' };
  const difference = diffScripts(left.script, right.script);
  if (difference === undefined) return { kind: 'same' };
  const { step } = difference;
  return step > Math.min(left.steps, right.steps) ? { kind: 'lengths', step } : { kind: 'parted', ...difference };
}
