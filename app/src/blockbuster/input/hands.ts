import { FULL_STICK, type Controls } from '../../../../sim/blockbuster/controls.ts';
import { clamp } from '../../../../sim/blockbuster/vectors.ts';
import { Cell } from '../../core/cell.ts';

export type Device = 'keys' | 'pad' | 'touch';
export type Button = 'launch' | 'boost' | 'dive' | 'menu';
type Input = Button | 'left' | 'right' | 'forward' | 'back';

/** By place on the keyboard, whatever its layout. */
const KEYS: Readonly<Record<string, Input | undefined>> = {
  ArrowLeft: 'left',
  KeyA: 'left',
  ArrowRight: 'right',
  KeyD: 'right',
  ArrowUp: 'forward',
  KeyW: 'forward',
  ArrowDown: 'back',
  KeyS: 'back',
  Space: 'launch',
  KeyX: 'boost',
  KeyE: 'boost',
  KeyZ: 'dive',
  KeyQ: 'dive',
  KeyP: 'menu',
};
/** By index in the standard mapping. */
const PAD_BUTTONS: Readonly<Record<number, Input>> = {
  0: 'launch',
  4: 'dive',
  5: 'boost',
  6: 'dive',
  7: 'boost',
  9: 'menu',
  12: 'forward',
  13: 'back',
  14: 'left',
  15: 'right',
};
const DEAD_ZONE = 0.15;
/** A key is a full stick only after this many steps, so that a tap trims finely. */
const RAMP_STEPS = 10;

export const isGameKey = (code: string): boolean => KEYS[code] !== undefined;

/** Keyboard, gamepad and touch, all at once. */
export class Hands {
  /** The one that was used last, which the prompts speak of. */
  readonly device: Cell<Device>;
  readonly padId = new Cell('');
  /** Each by the key, button or finger that holds it. */
  private readonly held = new Map<string, Input>();
  /** Pressed since the last step. A tap between two steps still counts for one. */
  private readonly tapped = new Set<Input>();
  /** Down since before play began, such as the button that chose Resume. */
  private stale = new Set<string>();
  private readonly sticks = { pad: [0, 0], touch: [0, 0] };
  private ramps = [0, 0];

  constructor(
    device: Device,
    private readonly onMenu: () => void,
  ) {
    this.device = new Cell(device);
  }

  key(code: string, isDown: boolean): void {
    const input = KEYS[code];
    if (input !== undefined) this.set('keys', code, input, isDown);
  }

  touch(button: Button, isDown: boolean): void {
    this.set('touch', button, button, isDown);
  }

  /** Each from -1 to 1, as on a screen: down is back. */
  touchStick(x: number, y: number): void {
    this.sticks.touch = [x, y];
  }

  pollPads(pads: readonly (Pick<Gamepad, 'id' | 'buttons' | 'axes'> | null)[]): void {
    const present = pads.filter((pad) => pad !== null);
    for (const [index, input] of Object.entries(PAD_BUTTONS)) {
      const isDown = present.some(({ buttons }) => buttons[Number(index)]?.pressed);
      this.set('pad', index, input, isDown);
    }
    const pastDeadZone = (value = 0): number =>
      (Math.sign(value) * Math.max(0, Math.abs(value) - DEAD_ZONE)) / (1 - DEAD_ZONE);
    this.sticks.pad = [0, 1].map((axis) => present.reduce((sum, { axes }) => sum + pastDeadZone(axes[axis]), 0));
    if (this.sticks.pad.some((value) => Math.abs(value) > 0.3)) this.device.set('pad');
    this.padId.set(present[0]?.id ?? '');
  }

  /** Whatever is down now does nothing until it has been let go. */
  takeOver(): void {
    this.stale = new Set(this.held.keys());
    this.tapped.clear();
  }

  /** For when no release will be heard of: the window lost the focus, or the touch controls were put away. */
  letGo(device: 'keys' | 'touch'): void {
    for (const source of this.held.keys()) if (source.startsWith(device)) this.held.delete(source);
    if (device === 'touch') this.sticks.touch = [0, 0];
  }

  /** Once for each step. */
  read(upClimbs: boolean): Controls {
    const down = new Set([
      ...this.tapped,
      ...[...this.held].flatMap(([source, input]) => (this.stale.has(source) ? [] : input)),
    ]);
    this.tapped.clear();
    const keyed = [
      Number(down.has('right')) - Number(down.has('left')),
      Number(down.has('back')) - Number(down.has('forward')),
    ];
    this.ramps = keyed.map((way, axis) => way * Math.min(1, Math.max(0, way * this.ramps[axis]) + 1 / RAMP_STEPS));
    const [x, y] = [0, 1].map((axis) =>
      clamp(this.ramps[axis] + this.sticks.pad[axis] + this.sticks.touch[axis], -1, 1),
    );
    const notches = (share: number): number => Math.round(FULL_STICK * share) + 0;
    const [launch, boost, dive] = (['launch', 'boost', 'dive'] as const).map((button) => down.has(button));
    return { right: notches(x), up: notches(upClimbs ? -y : y), launch, boost, dive };
  }

  private set(device: Device, control: string, input: Input, isDown: boolean): void {
    const source = `${device} ${control}`;
    if (isDown === this.held.has(source)) return;
    this.stale.delete(source);
    if (!isDown) return void this.held.delete(source);
    this.held.set(source, input);
    this.tapped.add(input);
    this.device.set(device);
    if (input === 'menu') this.onMenu();
  }
}
