// The package ships no types. These are the parts in use.
declare module 'gifenc' {
  export type Colour = readonly number[];

  export interface FrameOptions {
    /** With the first frame, it becomes the palette of every frame that brings none. */
    readonly palette?: readonly Colour[];
    /** In milliseconds. */
    readonly delay: number;
    readonly transparent: boolean;
    readonly transparentIndex: number;
    readonly dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
  export function quantize(rgba: Uint8Array, maxColours: number): Colour[];
  export function nearestColorIndex(palette: readonly Colour[], colour: Colour): number;
}
