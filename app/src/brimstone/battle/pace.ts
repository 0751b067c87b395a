// Moves a battle along in real time: it shows each step, lets the foe act, and runs the player's clock.
import type { Command } from '../../../../sim/brimstone/command.ts';
import { commandOf } from '../../../../sim/brimstone/plays.ts';
import { timeLeftMs } from '../../../../sim/brimstone/stages/clocks.ts';
import { beatsOf } from '../../../boards/brimstone/beats.ts';
import { Cell } from '../../core/cell.ts';
import { cueOf } from '../feedback.ts';
import type { Sound } from '../sounds.ts';
import { PLAYER, type Duel, type Moment } from './duel.ts';

/** After a step has been shown, so that its dice can be read. */
const REST_MS = 330;
/** A longer gap means that the page was hidden, which is not thinking. */
const LONGEST_TICK_MS = 500;

interface Listener {
  onStep(): void;
  onSound(sound: Sound | undefined): void;
}

export interface Tempo {
  /** Of the animation. */
  readonly speed: number;
  readonly isTimed: boolean;
}

export class Pace {
  readonly moment: Cell<Moment>;
  /** How far the last step has been shown. */
  readonly blend = new Cell(1);
  /** In whole seconds, so that the screen need not follow every frame. */
  readonly thoughtSeconds = new Cell(0);
  readonly phase = new Cell<'showing' | 'choosing' | 'over'>('showing');
  private shownMs = Infinity;
  private thoughtMs = 0;

  constructor(
    private readonly duel: Duel,
    private readonly tempo: () => Tempo,
    private readonly listener: Listener,
  ) {
    this.moment = new Cell(duel.moment);
  }

  /** A legal play of the player's. */
  commit(play: number): void {
    if (this.phase.peek() !== 'choosing') return;
    const command = commandOf(this.duel.moment.view.battle, play);
    this.play(this.tempo().isTimed ? { ...command, ms: Math.round(this.thoughtMs) } : command);
  }

  tick(elapsedMs: number): void {
    const ms = Math.min(elapsedMs, LONGEST_TICK_MS);
    const { speed, isTimed } = this.tempo();
    const { frame, view } = this.duel.moment;
    const { seconds, landed } = beatsOf(frame);
    const pastMs = (this.shownMs += ms * speed) - 1000 * seconds;
    const blend = Math.min(1, this.shownMs / (1000 * seconds));
    if (this.blend.peek() <= landed && blend > landed) this.listener.onSound(cueOf(frame.events, 'blow'));
    this.blend.set(blend);

    if (this.phase.peek() === 'choosing' && isTimed) {
      this.thoughtSeconds.set(Math.floor((this.thoughtMs += ms) / 1000));
      if (this.thoughtMs >= timeLeftMs(view.battle)) this.play({ verb: 'wait', ms: Math.ceil(this.thoughtMs) });
    } else if (this.phase.peek() === 'showing' && pastMs >= 0) this.goOn(pastMs >= REST_MS);
  }

  private goOn(hasRested: boolean): void {
    const { frame, view } = this.duel.moment;
    const isChoice = frame.legal.length > 1;
    if (!hasRested && (!isChoice || frame.events.some(({ roll }) => roll))) return;
    if (isChoice) this.phase.set('choosing');
    else if (frame.result !== null) {
      this.phase.set('over');
      this.listener.onSound(frame.result.winner === PLAYER ? 'victory' : 'defeat');
    }
    // A piece of the player's that can only wait does so unasked.
    else this.play(view.battle.seat === PLAYER ? { verb: 'wait', ms: 0 } : this.duel.foeCommand());
  }

  private play(command: Command): void {
    this.duel.play(command);
    this.shownMs = this.thoughtMs = 0;
    this.thoughtSeconds.set(0);
    this.blend.set(0);
    this.phase.set('showing');
    this.moment.set(this.duel.moment);
    this.listener.onStep();
    this.listener.onSound(cueOf(this.duel.moment.frame.events, 'start'));
  }
}
