// `import type ... from 'fizzlab/fizz'`: what the library's general types are in this game.
export type { FizzConfig } from '../../../sim/fizz/config.ts';
export type { FizzFrame } from '../../../sim/fizz/frame-types.ts';
