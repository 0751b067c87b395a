import { EventType } from '../../sim/fizz/events.ts';
import { NO_DIRECTION, TILE_COUNT, TILE_UNITS, neighbour, tilesApart } from '../../sim/fizz/grid.ts';
import { Terrain } from '../../sim/fizz/kinds.ts';
import { Board, type Can, type Chugger } from '../../sim/fizz/layout.ts';
import type { Rules } from '../../sim/fizz/rules.ts';
import type { FizzView } from '../../sim/fizz/state.ts';
import type { CanList } from './can-list.ts';
import type { Traits } from './traits.ts';

const CAN_NEWS = (1 << EventType.Drop) | (1 << EventType.Kick) | (1 << EventType.Stop);

/** What a bot believes: the ground and its own doings as they are, and what others do as it was a moment ago. */
export class Scene {
  readonly rules: Rules;
  readonly hazards: number[] = [];
  /** For each tile, a mask of the directions in which no solid or block stands. Call `refreshExits` first. */
  readonly exits = new Uint8Array(TILE_COUNT + 1);
  board: Board;
  /** The board of `reactionSteps` ago. */
  past: Board;
  me: Chugger;
  now = 0;
  /** Whether it has just noticed a can being dropped, kicked or stopped. */
  hasCanNews = false;
  hasBurstNews = false;
  /** A bit for each recent step that had news of a can; the latest is the lowest. */
  private news = 0;
  private readonly history: Board[];
  private readonly blocks: number[] = [];
  private areExitsFresh = false;
  private newest = 0;
  private kickedId = 0;
  private kickedAt = 0;

  /** It takes over the memory of `earlier`, which must not be used again. */
  constructor(
    view: FizzView,
    readonly traits: Traits,
    earlier?: Scene,
  ) {
    const { board, rules, seat } = view;
    this.rules = rules;
    this.board = this.past = board;
    this.me = board.chuggers[seat];
    const fits = earlier?.rules === rules && earlier.past.cells.length === board.cells.length;
    this.history = fits
      ? earlier.history
      : Array.from({ length: traits.reactionSteps + 1 }, () => new Board(board.cells.slice(), rules.seats));
    for (const { cells } of this.history) cells.set(board.cells);
    for (let tile = 0; tile < TILE_COUNT; tile++) {
      if (board.terrainAt(tile) === Terrain.Hazard) this.hazards.push(tile);
      if (board.terrainAt(tile) === Terrain.Block) this.blocks.push(tile);
      else if (board.terrainAt(tile) !== Terrain.Solid) this.openWaysInto(tile);
    }
  }

  refreshExits(): void {
    const { blocks, board } = this;
    if (this.areExitsFresh) return;
    this.areExitsFresh = true;
    for (let index = blocks.length - 1; index >= 0; index--) {
      if (board.terrainAt(blocks[index]) === Terrain.Block) continue;
      this.openWaysInto(blocks[index]);
      blocks[index] = blocks[blocks.length - 1];
      blocks.pop();
    }
  }

  private openWaysInto(tile: number): void {
    for (let direction = 0; direction < 4; direction++) this.exits[neighbour(tile, direction)] |= 1 << (direction ^ 1);
  }

  /** Call once a step. */
  observe({ board, events, seat }: FizzView): void {
    const { history } = this;
    this.board = board;
    this.me = board.chuggers[seat];
    this.now = board.step;
    this.areExitsFresh = false;
    history[this.newest].cells.set(board.cells);
    this.news = (this.news << 1) | (events.types & CAN_NEWS ? 1 : 0);
    this.hasCanNews = (this.news & (1 << this.traits.reactionSteps)) !== 0;
    this.hasBurstNews = (events.types & (1 << EventType.Burst)) !== 0;
    this.newest = this.newest + 1 === history.length ? 0 : this.newest + 1;
    this.past = history[this.newest];
  }

  /** Shows a simulated board instead, on which any block may be gone or be back. */
  suppose(board: Board, seat: number): void {
    this.board = this.past = board;
    this.me = board.chuggers[seat];
    this.now = board.step;
    while (this.blocks.length > 0) this.openWaysInto(this.blocks.pop()!);
  }

  /** Its own kick is no news to it. */
  noteKick(can: Can): void {
    this.kickedId = can.id;
    this.kickedAt = this.now;
  }

  isRival(chugger: Chugger): boolean {
    return chugger.seat !== this.me.seat && chugger.alive;
  }

  countRivals(): number {
    let rivals = 0;
    for (let seat = 0; seat < this.rules.seats; seat++) if (this.isRival(this.past.chuggers[seat])) rivals++;
    return rivals;
  }

  nearestRival(): Chugger | undefined {
    let nearest: Chugger | undefined;
    let least = TILE_COUNT;
    for (let seat = 0; seat < this.rules.seats; seat++) {
      const chugger = this.past.chuggers[seat];
      const distance = tilesApart(chugger.tile, this.me.tile);
      if (distance >= least || !this.isRival(chugger)) continue;
      nearest = chugger;
      least = distance;
    }
    return nearest;
  }

  /** Lists the cans that it knows of, each where it is expected to burst. */
  listCans(list: CanList): void {
    const { board, traits } = this;
    const alarmSteps = traits.alarmShare * this.rules.knobs.fuseSteps;
    list.clear();
    for (let slot = 0; slot < board.canCount; slot++) {
      const actual = board.cans[slot];
      const isMine = (actual.owners & (1 << this.me.seat)) !== 0;
      const isMyKick = actual.id === this.kickedId && this.now - this.kickedAt <= traits.reactionSteps;
      const can = isMyKick ? actual : (this.remembered(actual.id) ?? (isMine ? actual : undefined));
      if (can === undefined) continue;
      const burstsIn = can.burstStep - this.now;
      const range = isMine || traits.alarmShare >= 1 || burstsIn <= alarmSteps ? can.range : 0;
      if (can.direction === NO_DIRECTION) {
        list.add(can.tile, burstsIn, range, 0);
      } else {
        const units = can.offset + can.speed * (burstsIn + (can === actual ? 0 : traits.reactionSteps));
        this.listSlide(list, can.tile, can.direction, units, burstsIn, range);
      }
    }
  }

  /** A can with `units` to go before it bursts. A player in its way may stay or step aside, so both ends are listed. */
  listSlide(list: CanList, from: number, direction: number, units: number, burstsIn: number, range: number): void {
    let tile = from;
    for (let left = units; left > TILE_UNITS / 2; left -= TILE_UNITS) {
      const next = neighbour(tile, direction);
      if (this.board.isWall(next) || this.holdsStillCan(next)) break;
      if (this.isOccupied(next)) list.add(tile, burstsIn, range, 0);
      tile = next;
    }
    list.add(tile, burstsIn, range, 0);
  }

  private holdsStillCan(tile: number): boolean {
    return this.past.hasCan(tile) && this.past.canAt(tile).direction === NO_DIRECTION;
  }

  isOccupied(tile: number): boolean {
    return tile === this.me.tile || this.past.chuggers.some((one) => one.tile === tile && this.isRival(one));
  }

  private remembered(id: number): Can | undefined {
    const { past } = this;
    for (let slot = 0; slot < past.canCount; slot++) if (past.cans[slot].id === id) return past.cans[slot];
    return undefined;
  }
}
