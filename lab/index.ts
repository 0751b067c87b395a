// The library: all that `import ... from 'fizzlab'` offers. Each name is a promise, and docs/library.md explains it.
export { InputError } from '../sim/core/errors.ts';

export { listGames, loadGame, type GameListing } from './library/games.ts';
export type { Frame, Game, GameConfig, Outcome } from '../sim/core/game.ts';

export {
  playMatch,
  playTournament,
  type MatchOptions,
  type PlayedMatch,
  type TournamentOptions,
} from './library/play.ts';
export type { RunOptions, RunSummary } from './runs/types.ts';

export { readReplay, replayFrames, replayOf, verifyReplay, writeReplay, type ReplayCheck } from './library/replays.ts';
export type { Replay } from '../sim/core/replay/format.ts';

export { createEnvironment } from './learn/environment.ts';
export type { Environment, EnvironmentOptions, EpisodeResult } from './learn/types.ts';

export type { BotAnswer, BotModule, BotSetup, Simulation } from './runs/outside/api.ts';
