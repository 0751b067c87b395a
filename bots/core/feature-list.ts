/** The rising values at which a quantity enters its next band. Below the first, it is in band 0. */
export type Bands = readonly number[];

/** Numbers features in the order in which they are asked for, so every view must ask for the same ones. */
export class FeatureList {
  /** How many hold, and how many have been numbered. */
  length = 0;
  total = 0;
  private active: Uint16Array = new Uint16Array(0);

  start(active: Uint16Array): void {
    this.active = active;
    this.length = this.total = 0;
  }

  /** `count` features, of which this one holds: none for an index below 0, and the last for one past the end. */
  oneOf(index: number, count: number): void {
    if (index >= 0) this.active[this.length++] = this.total + Math.min(index, count - 1);
    this.total += count;
  }

  flag(holds: boolean): void {
    this.oneOf(holds ? 0 : -1, 1);
  }

  /** A feature for each band, of which the value's holds if it is `known`. */
  band(value: number, bands: Bands, known: boolean): void {
    let index = known ? 0 : -1;
    if (known) while (index < bands.length && value >= bands[index]) index++;
    this.oneOf(index, bands.length + 1);
  }
}
