import { HeldButtons } from '../../../app/boards/core/controls.ts';
import type { ForkDraft } from './draft.ts';
import { Driver } from './driver.ts';
import type { ForkKit } from './kit.ts';
import { Take } from './take.ts';

/** Plain JSON from which a fork can be made again, so that a reload or a visit to the debugger does not lose it. */
export interface Progress {
  readonly source: string;
  readonly draft: ForkDraft;
  /** The person's, a step each, in the game's notation. Left out while the fork is being chosen. */
  readonly inputs?: readonly (string | null)[];
}

export function progressOf({ source, viewing }: ForkKit, draft: ForkDraft, take: Take | undefined): Progress {
  const { actions } = viewing.script.game;
  return { source, draft, inputs: take?.inputs.map((input) => (input === null ? null : actions.format(input))) };
}

/** Paused, after the last of the inputs. */
export function startDriver({ viewing, bots, controls }: ForkKit, { draft, inputs = [] }: Progress): Driver {
  const take = new Take(viewing, bots, draft);
  for (const text of inputs) take.advance(text === null ? null : viewing.script.game.actions.parse(text));
  return new Driver(take, controls && draft.holders.includes('keyboard') ? new HeldButtons(controls) : undefined);
}
