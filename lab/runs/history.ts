const MAX_POINTS = 100;

/** Evenly spaced snapshots of a run. They depend on the matches alone, so a resumed run has those of one that never stopped. */
export class History<Point extends { readonly matches: number }> {
  private points: Point[] = [];

  /** Snapshots are this many matches apart at first, and twice as far whenever there are too many. */
  constructor(
    private stride: number,
    private readonly snapshot: () => Point,
  ) {}

  /** Call it after each match, with their number. */
  extend(matches: number): void {
    if (matches % this.stride !== 0) return;
    this.points.push(this.snapshot());
    if (this.points.length < MAX_POINTS) return;
    this.stride *= 2;
    this.points = this.points.filter((point) => point.matches % this.stride === 0);
  }

  /** Oldest first, and empty before the first match. */
  upTo(present: Point): Point[] {
    return present.matches === 0 ? [] : [...this.points.filter(({ matches }) => matches < present.matches), present];
  }
}
