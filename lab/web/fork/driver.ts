import type { Scene } from '../../../app/boards/core/board.ts';
import type { ControlButton, HeldButtons } from '../../../app/boards/core/controls.ts';
import type { Outcome } from '../../../sim/core/game.ts';
import type { Difference } from '../../../sim/core/replay/diff.ts';
import { advance, beginPlayback, changeSpeed, type Playback } from '../match/playback.ts';
import type { Moment } from '../match/viewing.ts';
import type { Take } from './take.ts';

const COUNT_IN_BEATS = 3;
const BEAT_MS = 500;
/** Play to the end goes in batches, so that the page stays alive and can be stopped. */
const RUSH_STEPS_PER_TICK = 200;

/** All that the page shows of a fork at one instant. */
export interface Showing {
  readonly playback: Playback;
  /** The number to show before play starts: 3, 2, 1, and then 0. */
  readonly count: number;
  readonly scene: Scene;
  readonly outcome: Outcome | undefined;
  readonly parting: Difference | undefined;
  readonly moments: readonly Moment[];
  readonly pressed: readonly ControlButton[];
}

/** Plays a take against the clock. `held` is there when a person has a seat. */
export class Driver {
  private playback: Playback;
  private countInMs = 0;
  private isRushing = false;

  constructor(
    readonly take: Take,
    readonly held: HeldButtons | undefined,
  ) {
    this.playback = { ...beginPlayback(false), position: take.steps };
  }

  show(): Showing {
    const { take, playback } = this;
    return {
      playback,
      count: Math.ceil(this.countInMs / BEAT_MS),
      scene: take.scene(1 - (take.steps - playback.position)),
      outcome: take.outcome,
      parting: take.parting(),
      moments: take.moments,
      pressed: this.held?.pressed() ?? [],
    };
  }

  tick(elapsedMs: number): void {
    if (!this.playback.isPlaying) return;
    if (this.isRushing) this.rush();
    else if (this.countInMs > 0) this.countIn(elapsedMs);
    else this.keepTime(elapsedMs);
  }

  play(): void {
    this.pause();
    if (this.take.outcome !== undefined) return;
    this.playback = { ...this.playback, isPlaying: true };
    if (this.held !== undefined) this.countInMs = COUNT_IN_BEATS * BEAT_MS;
  }

  /** On a whole step, so that the picture is a true frame. */
  pause(): void {
    this.playback = { ...this.playback, position: this.take.steps, isPlaying: false, holdMs: 0 };
    this.countInMs = 0;
    this.isRushing = false;
    this.held?.forgetTaps();
  }

  /** A person who looks away loses no life by it, and comes back to no stuck key. */
  loseFocus(): void {
    this.held?.releaseAll();
    if (this.held !== undefined && !this.isRushing) this.pause();
  }

  togglePlay(): void {
    if (this.playback.isPlaying) this.pause();
    else this.play();
  }

  /** Only the buttons that are down now count, so that what is seen is what is played. */
  stepForward(): void {
    this.pause();
    this.take.advance(this.held?.take() ?? null);
    this.pause();
  }

  stepBack(): void {
    this.take.retake(this.take.inputs.slice(0, -1));
    this.pause();
  }

  /** Someone who has paused to work step by step stays paused. */
  tryAgain(): void {
    const playsOn = this.playback.isPlaying || this.take.outcome !== undefined;
    this.take.retake([]);
    if (playsOn) this.play();
    else this.pause();
  }

  /** A person's seat idles. */
  playToEnd(): void {
    this.play();
    this.countInMs = 0;
    this.isRushing = this.playback.isPlaying;
  }

  setSpeed(speed: number): void {
    this.playback = { ...this.playback, speed };
  }

  changeSpeed(notches: number): void {
    this.playback = changeSpeed(this.playback, notches);
  }

  /** A key that is tapped during the count is nerves, and one that is held is a flying start. */
  private countIn(elapsedMs: number): void {
    this.countInMs = Math.max(0, this.countInMs - Math.min(elapsedMs, BEAT_MS));
    this.held?.forgetTaps();
  }

  /** Each new step may end a round or the match, which changes how far this tick may go. */
  private keepTime(elapsedMs: number): void {
    const { take, playback } = this;
    while (take.steps < (this.playback = advance(playback, take.reel, elapsedMs)).position) {
      take.advance(this.held?.take() ?? null);
    }
    if (playback.holdMs > 0) this.held?.forgetTaps();
  }

  private rush(): void {
    for (let count = 0; count < RUSH_STEPS_PER_TICK; count++) this.take.advance(null);
    this.playback = { ...this.playback, position: this.take.steps };
    if (this.take.outcome !== undefined) this.pause();
  }
}
