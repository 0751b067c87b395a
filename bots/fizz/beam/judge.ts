import { neighbour } from '../../../sim/fizz/grid.ts';
import { MAX_SEATS, NOBODY, Phase } from '../../../sim/fizz/kinds.ts';
import type { Board } from '../../../sim/fizz/layout.ts';
import type { FizzState, FizzView } from '../../../sim/fizz/state.ts';
import { NEVER } from '../forecast.ts';
import { Bearings } from './bearings.ts';
import { Outlook } from './outlook.ts';
import { gearOf, lureOfFinds, worthOfDigging } from './riches.ts';
import { Territory } from './territory.ts';
import { WORTH } from './worths.ts';

/** An end that has come weighs this much more than one that is foreseen. */
const CERTAINTY = 1.3;
/** Doomed, it still plays for time: a rival may slip, or a kick may free it. */
const WORTH_A_LAST_STEP = 5;
const MAX_LAST_STEPS = 100;
/** What is left of the worth of harming a rival when that does not end the round. */
const CROWD_SHARE = 0.2;
/** What is left of a win when the trapped rival may yet kick their way out. */
const UNSURE_SHARE = 0.4;
/** What a rival's upgrade costs, against what one of its own is worth. */
const RIVAL_GEAR_SHARE = 0.4;

// Working space that all judges share. Each use fills it anew, so nothing passes from one bot or match to another.
const mine = new Territory();
const onlyMine = [mine];
const territories = Array.from({ length: MAX_SEATS - 1 }, () => new Territory());
/** By how many rivals are near. */
const THEIRS = Array.from({ length: MAX_SEATS }, (_, count) => territories.slice(0, count));

/** Says what a state is worth to the bot, against the state that its search began in. */
export class Judge {
  /** The part of the latest worth, as a cost, that stands for the risk to the bot's life. */
  peril = 0;
  private readonly bearings = new Bearings();
  private readonly outlook: Outlook;
  private readonly seat: number;
  private firstLead = 0;
  private firstRivals = 0;

  constructor(view: FizzView) {
    this.outlook = new Outlook(view);
    this.seat = view.seat;
  }

  begin(state: FizzState): void {
    this.outlook.lookAt(state, this.seat);
    this.bearings.take(this.outlook.scene);
    this.firstLead = this.leadOn(state.board);
    this.firstRivals = this.outlook.scene.countRivals();
  }

  worthOf(state: FizzState): number {
    const { outlook, bearings, seat } = this;
    const { board } = state;
    const me = board.chuggers[seat];
    this.peril = 0;
    if (board.phase !== Phase.Playing && board.winnerOf(board.round) === seat) return CERTAINTY * WORTH.win;
    if (board.phase !== Phase.Playing && board.winnerOf(board.round) === NOBODY)
      return this.cost(CERTAINTY * WORTH.draw);
    if (board.phase !== Phase.Playing || !me.alive) return this.cost(CERTAINTY * WORTH.loss);

    outlook.lookAt(state, seat);
    mine.survey(outlook, me);
    let near = 0;
    for (const rival of bearings.neighbours) {
      if (board.chuggers[rival].alive) territories[near++].survey(outlook, board.chuggers[rival]);
    }
    const theirs = THEIRS[near];
    mine.contest(theirs);
    for (const their of theirs) their.contest(onlyMine);
    const rivals = outlook.scene.countRivals();
    if (mine.havenCount === 0) return this.worthOfDoom(theirs, rivals);

    let harm = (this.firstRivals - rivals) * WORTH.win;
    for (const their of theirs) harm += this.worthOfHarm(their);
    return (
      this.leadOn(board) -
      this.firstLead +
      lureOfFinds(outlook, bearings, mine, theirs) +
      worthOfDigging(outlook, bearings, mine) +
      bearings.pulls[me.tile] -
      WORTH.canOut * me.cansOut +
      (this.firstRivals > 1 ? CROWD_SHARE : 1) * harm +
      this.cost(crampOf(mine, WORTH.cramp, WORTH.inLine))
    );
  }

  /** With no haven left, all that counts is who lasts longest. In the last seconds of the ring that is everybody. */
  private worthOfDoom(theirs: readonly Territory[], rivals: number): number {
    let lastsFor = theirs.length < rivals || rivals === 0 ? NEVER : 0;
    let ownLastsFor = 0;
    for (const their of theirs) {
      lastsFor = Math.max(lastsFor, their.havenCount > 0 ? NEVER : their.lastsFor);
      ownLastsFor = Math.max(ownLastsFor, their.ownLastsFor);
    }
    if (lastsFor > mine.lastsFor) {
      const steps = this.outlook.scene.now - this.bearings.step + mine.lastsFor;
      return this.cost(WORTH.loss - WORTH_A_LAST_STEP * Math.min(MAX_LAST_STEPS, steps));
    }
    if (lastsFor < mine.lastsFor) {
      const isSure = mine.ownLastsFor > lastsFor && !theirs.some((their) => this.mayGetAway(their));
      return isSure ? WORTH.win : 0;
    }
    return this.cost(
      WORTH.draw + (mine.ownLastsFor < lastsFor ? WORTH.cramp : 0) - (ownLastsFor < lastsFor ? WORTH.rivalCramp : 0),
    );
  }

  private worthOfHarm(their: Territory): number {
    if (their.havenCount === 0) return this.mayGetAway(their) ? UNSURE_SHARE * WORTH.win : WORTH.win;
    // Two players on one tile share one fate, and a draw is no win.
    const isShared = their.arrivals[this.outlook.scene.me.tile] === 0;
    return crampOf(their, WORTH.rivalCramp, WORTH.rivalInLine) - (isShared ? WORTH.sharedTile : 0);
  }

  /** A path search knows nothing of kicks, nor for certain where a sliding can will stop. */
  private mayGetAway(their: Territory): boolean {
    const { board } = this.outlook.scene;
    if (this.outlook.hasSlides) return true;
    for (let slot = 0; slot < board.canCount && their.kicks; slot++) {
      const { tile } = board.cans[slot];
      for (let direction = 0; direction < 4; direction++) {
        const isReached = their.arrivals[neighbour(tile, direction ^ 1)] < NEVER;
        if (isReached && !board.isObstacle(neighbour(tile, direction))) return true;
      }
    }
    return false;
  }

  private leadOn({ chuggers }: Board): number {
    let lead = gearOf(chuggers[this.seat]);
    for (const rival of this.bearings.neighbours) lead -= RIVAL_GEAR_SHARE * gearOf(chuggers[rival]);
    return lead;
  }

  private cost(peril: number): number {
    this.peril = peril;
    return -peril;
  }
}

function crampOf({ ownHavens, isInOneLine }: Territory, cramp: number, line: number): number {
  return (ownHavens === 0 ? 2 * cramp : cramp / (1 + ownHavens)) + (isInOneLine ? line : 0);
}
