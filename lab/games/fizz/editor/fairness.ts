export interface Trial {
  readonly id: string;
  readonly play: string;
  readonly matches: number;
}
