export interface ControlButton {
  /** For people, and unique among a game's buttons. */
  readonly label: string;
  /** Each key's cap, by `KeyboardEvent.code`: a key's place, so that WASD is a cross on any layout. */
  readonly keys: Readonly<Record<string, string>>;
  /** Of the buttons in one group, only one counts in a step. */
  readonly group: string;
  /** Where it sits on an on-screen pad, counted from 1. */
  readonly place: { readonly column: number; readonly row: number };
}

/** How a person plays a game. */
export interface Controls<Action = unknown> {
  readonly buttons: readonly ControlButton[];
  /** `pressed` holds at most one button of each group. */
  actionOf(pressed: readonly ControlButton[]): Action;
}

interface Hold {
  /** A key's code, or any other name for what holds the button down. */
  readonly holder: string;
  readonly button: ControlButton;
  hasSeenStep: boolean;
}

/** Turns presses and releases, which come at any time, into one action a step. */
export class HeldButtons {
  /** The latest last. */
  private holds: Hold[] = [];
  /** Pressed and released between two steps, the earliest first. Each is owed a step. */
  private taps: ControlButton[] = [];

  constructor(readonly controls: Controls) {}

  buttonFor(code: string): ControlButton | undefined {
    return this.controls.buttons.find(({ keys }) => Object.hasOwn(keys, code));
  }

  /** A key's own repeats change nothing, or an old key would overtake a newer one. */
  press(holder: string, button: ControlButton): void {
    if (!this.holds.some((hold) => hold.holder === holder)) this.holds.push({ holder, button, hasSeenStep: false });
  }

  release(holder: string): void {
    const hold = this.holds.find((held) => held.holder === holder);
    if (hold === undefined) return;
    this.holds = this.holds.filter((held) => held !== hold);
    // A button waits only once, so that drumming on it in slow motion builds no backlog.
    if (!hold.hasSeenStep && !this.taps.includes(hold.button)) this.taps.push(hold.button);
  }

  releaseAll(): void {
    this.holds = [];
    this.taps = [];
  }

  forgetTaps(): void {
    this.taps = [];
  }

  /** What the next step would get. In each group that is its earliest tap, or else its latest hold. */
  pressed(): ControlButton[] {
    const claims = [...this.taps, ...this.holds.map(({ button }) => button).reverse()];
    return this.controls.buttons.filter((button) => claims.find(({ group }) => group === button.group) === button);
  }

  /** The action for one step. */
  take(): unknown {
    const pressed = this.pressed();
    this.taps = this.taps.filter((tap) => !pressed.includes(tap));
    // A hold that had to give way to a tap has not had its turn, and is owed one if it ends now.
    for (const hold of this.holds) hold.hasSeenStep ||= pressed.includes(hold.button) || this.isOvertaken(hold);
    return this.controls.actionOf(pressed);
  }

  private isOvertaken(hold: Hold): boolean {
    return this.holds.findLast(({ button }) => button.group === hold.button.group) !== hold;
  }
}
