import { TILE_COUNT, neighbour } from '../../sim/fizz/grid.ts';
import { Terrain } from '../../sim/fizz/kinds.ts';
import { MAX_CANS, type CanList } from './can-list.ts';
import type { Scene } from './scene.ts';

export const NEVER = 30_000;
/** The lethal spells that a tile keeps apart. More are merged, which errs on the safe side. */
const MAX_SPELLS = 3;

/** A tile's record. All records lie in one array, which is quicker to read and to clear than an array for each. */
const enum Of {
  Spells,
  FreedIn,
  ShutIn,
  BrokenIn,
  /** The index of its can, plus 1. */
  Can,
  Size,
}

/** Copying this is several times as quick as `fill`. */
const BLANK = new Int16Array((TILE_COUNT + 1) * Of.Size);

/** When each tile will be lethal or shut if nobody does anything new. Times are steps from now: 1 is the next step. */
export class Forecast {
  private readonly tiles = BLANK.slice();
  /** The first and the last step of each spell, at `tile * MAX_SPELLS + spell`. */
  private readonly first = new Int16Array((TILE_COUNT + 1) * MAX_SPELLS);
  private readonly last = new Int16Array((TILE_COUNT + 1) * MAX_SPELLS);

  private readonly burstsIn = new Int16Array(MAX_CANS);
  private readonly hasBurst = new Uint8Array(MAX_CANS);
  private scene!: Scene;
  private isRingNear = false;

  build(scene: Scene, cans: CanList): void {
    this.scene = scene;
    this.isRingNear = scene.rules.suddenDeathStep - scene.now <= scene.traits.ringSightSteps;
    this.tiles.set(BLANK);
    this.addHazards();
    for (let can = 0; can < cans.count; can++) {
      const tile = cans.tile[can];
      this.tiles[tile * Of.Size + Of.Can] = can + 1;
      this.hasBurst[can] = 0;
      this.burstsIn[can] = scene.traits.foresight ? this.soonestBurst(cans, can) : cans.burstsIn[can];
    }
    for (let left = cans.count; left > 0; left--) {
      let soonest = -1;
      for (let can = 0; can < cans.count; can++) {
        if (this.hasBurst[can] === 0 && (soonest < 0 || this.burstsIn[can] < this.burstsIn[soonest])) soonest = can;
      }
      this.burst(cans, soonest);
    }
  }

  /** How many lethal spells the tile has. */
  spellsOf(tile: number): number {
    return this.tiles[tile * Of.Size + Of.Spells];
  }

  /** Of a tile with no spells: whether nothing bars it at any time. */
  isPlain(tile: number): boolean {
    return (
      !this.isRingNear &&
      this.tiles[tile * Of.Size + Of.ShutIn] === 0 &&
      this.scene.board.foamUntil(tile) <= this.scene.now
    );
  }

  willBreak(block: number): boolean {
    return this.tiles[block * Of.Size + Of.BrokenIn] !== 0;
  }

  /** From when a can yet to come bars the way in. */
  shutsIn(tile: number): number {
    return this.tiles[tile * Of.Size + Of.ShutIn] || NEVER;
  }

  shut(tile: number, steps: number): void {
    this.tiles[tile * Of.Size + Of.ShutIn] = Math.min(steps, this.shutsIn(tile));
  }

  /** When the ring takes the tile, as far as the bot looks ahead. */
  closesIn(tile: number): number {
    if (!this.isRingNear) return NEVER;
    const { rules, now, traits } = this.scene;
    const steps = rules.closingSteps[tile] - now;
    return steps > traits.ringSightSteps ? NEVER : steps;
  }

  /** The first step in which no can or live foam bars the way in. */
  opensIn(tile: number): number {
    return Math.max(this.tiles[tile * Of.Size + Of.FreedIn], this.scene.board.foamUntil(tile) + 1 - this.scene.now);
  }

  /** The step in which the tile turns lethal after its first `spell` spells. */
  lethalIn(tile: number, spell: number): number {
    const closesIn = this.closesIn(tile);
    return spell < this.spellsOf(tile) ? Math.min(closesIn, this.first[tile * MAX_SPELLS + spell]) : closesIn;
  }

  /** The first harmless step after the tile's first `spells` spells. */
  lullStart(tile: number, spells: number): number {
    return spells === 0 ? 0 : this.last[tile * MAX_SPELLS + spells - 1] + 1;
  }

  /** Whether the tile is harmless in all the steps from `start` to `end`. */
  isHarmless(tile: number, start: number, end: number): boolean {
    let lull = 0;
    while (lull < this.spellsOf(tile) && this.lullStart(tile, lull + 1) <= start) lull++;
    return end < this.lethalIn(tile, lull);
  }

  private addHazards(): void {
    const { hazards, rules, now } = this.scene;
    const { hazardPeriod, hazardQuietSteps } = rules;
    if (hazardQuietSteps >= hazardPeriod) return;
    const cycleEnd = hazardPeriod - (now % hazardPeriod);
    for (let index = 0; index < hazards.length; index++) {
      for (let end = cycleEnd; end <= cycleEnd + hazardPeriod; end += hazardPeriod) {
        this.addSpell(hazards[index], Math.max(1, end - hazardPeriod + hazardQuietSteps + 1), end);
      }
    }
  }

  /** Before any chain: by its fuse, the ring, or a hazard. */
  private soonestBurst(cans: CanList, can: number): number {
    const tile = cans.tile[can];
    const placedIn = Math.max(1, cans.placedIn[can]);
    let steps = Math.min(cans.burstsIn[can], this.closesIn(tile) + 1);
    for (let at = tile * MAX_SPELLS; at < tile * MAX_SPELLS + this.spellsOf(tile); at++) {
      if (this.last[at] >= placedIn) steps = Math.min(steps, this.first[at]);
    }
    return Math.max(placedIn, steps);
  }

  private burst(cans: CanList, can: number): void {
    const { board, rules, traits } = this.scene;
    const origin = cans.tile[can];
    const start = this.burstsIn[can];
    const end = start + rules.knobs.foamSteps - 1;
    this.hasBurst[can] = 1;
    this.addSpell(origin, start, end);
    if (cans.placedIn[can] > 1) this.tiles[origin * Of.Size + Of.ShutIn] = cans.placedIn[can];
    else this.tiles[origin * Of.Size + Of.FreedIn] = end + 1;

    for (let direction = 0; direction < 4; direction++) {
      for (let tile = origin, length = cans.range[can]; length > 0; length--) {
        tile = neighbour(tile, direction);
        if (board.isWall(tile)) {
          if (board.terrainAt(tile) !== Terrain.Block) break;
          if (this.tiles[tile * Of.Size + Of.BrokenIn] === 0) this.tiles[tile * Of.Size + Of.BrokenIn] = start;
          if (this.tiles[tile * Of.Size + Of.BrokenIn] === start) break;
        }
        this.addSpell(tile, start, end);
        const other = this.tiles[tile * Of.Size + Of.Can] - 1;
        if (other < 0 || this.burstsIn[other] < start || cans.placedIn[other] > end) continue;
        if (traits.foresight) this.burstsIn[other] = Math.max(start, cans.placedIn[other]);
        if (cans.placedIn[other] <= start) break;
      }
    }
  }

  private addSpell(tile: number, start: number, end: number): void {
    if (this.spellsOf(tile) > 0) return this.insertSpell(tile, start, end);
    this.tiles[tile * Of.Size + Of.Spells] = 1;
    this.first[tile * MAX_SPELLS] = start;
    this.last[tile * MAX_SPELLS] = end;
  }

  /** Keeps the tile's spells in order and apart. */
  private insertSpell(tile: number, start: number, end: number): void {
    const { first, last } = this;
    const base = tile * MAX_SPELLS;
    let count = this.spellsOf(tile);
    let at = 0;
    while (at < count && last[base + at] + 1 < start) at++;
    if (count < MAX_SPELLS && (at === count || first[base + at] > end + 1)) {
      for (let later = count; later > at; later--) this.moveSpell(base + later - 1, base + later);
      first[base + at] = start;
      last[base + at] = end;
      this.tiles[tile * Of.Size + Of.Spells]++;
      return;
    }
    at = Math.min(at, count - 1);
    first[base + at] = Math.min(first[base + at], start);
    last[base + at] = Math.max(last[base + at], end);
    while (at + 1 < count && first[base + at + 1] <= last[base + at] + 1) {
      last[base + at] = Math.max(last[base + at], last[base + at + 1]);
      count--;
      for (let later = at + 1; later < count; later++) this.moveSpell(base + later + 1, base + later);
    }
    this.tiles[tile * Of.Size + Of.Spells] = count;
  }

  private moveSpell(from: number, to: number): void {
    this.first[to] = this.first[from];
    this.last[to] = this.last[from];
  }
}
