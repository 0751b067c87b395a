import { Agenda } from './agenda.ts';
import { EventLog } from './events.ts';
import { TILE_COUNT } from './grid.ts';
import { Board, SECRET_WORDS, Secrets, boardWords } from './layout.ts';
import { shownRulesOf, type Rules } from './rules.ts';

/** What one seat sees. Its board is a copy in memory of its own, so nothing secret can be reached or changed from it. */
export class FizzView {
  readonly board: Board;
  readonly events = new EventLog();

  constructor(
    readonly rules: Rules,
    /** `NOBODY` for a spectator. */
    readonly seat: number,
    words: number,
  ) {
    this.board = new Board(new Int16Array(words), rules.seats);
  }
}

/** A match. All that decides its future is in `cells`, of which `secrets` and `board` are the two parts. */
export class FizzState {
  readonly cells: Int16Array;
  readonly secrets: Secrets;
  readonly board: Board;
  readonly events = new EventLog();
  readonly agenda = new Agenda();
  private readonly views: (FizzView | null)[] = [null, null, null, null, null];

  /** `spareCans` makes room for cans beyond those that the players can have out, such as a scenario's. */
  constructor(
    readonly rules: Rules,
    readonly spareCans = 0,
  ) {
    const { startCans, extraCanCap } = rules.knobs;
    const cans = Math.min(TILE_COUNT, rules.seats * (startCans + extraCanCap) + spareCans);
    this.cells = new Int16Array(SECRET_WORDS + boardWords(cans));
    this.secrets = new Secrets(this.cells.buffer);
    this.board = new Board(this.cells.subarray(SECRET_WORDS), rules.seats);
  }

  viewFor(seat: number): FizzView {
    const view = (this.views[seat + 1] ??= new FizzView(
      shownRulesOf(this.rules.config),
      seat,
      this.board.cells.length,
    ));
    view.board.cells.set(this.board.cells);
    view.events.copyFrom(this.events);
    return view;
  }
}

export function copyState(state: FizzState, into?: FizzState): FizzState {
  const fits = into !== undefined && into.rules === state.rules && into.spareCans === state.spareCans;
  const copy = fits ? into : new FizzState(state.rules, state.spareCans);
  copy.cells.set(state.cells);
  copy.events.copyFrom(state.events);
  copy.agenda.copyFrom(state.agenda);
  return copy;
}
