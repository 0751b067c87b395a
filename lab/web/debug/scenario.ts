import type { Analyst } from '../../../sim/core/analyst.ts';
import type { Viewing } from '../match/viewing.ts';

export interface ScenarioFile {
  readonly fileName: string;
  readonly text: string;
  /** Runs it, from a checkout's root. */
  readonly command: string;
}

export function exportFrame({ timeline, replay }: Viewing, analyst: Analyst, step: number): ScenarioFile {
  // The name ends up on a command line, so none of it is text that a replay's author is free to choose.
  const name = `replay-${replay.result.hash.slice(0, 8)}-step-${step}`;
  const fileName = `${name}.json`;
  return {
    fileName,
    text: analyst.exportScenario(timeline, step, name),
    command: `fizzlab scenario ${fileName}`,
  };
}
