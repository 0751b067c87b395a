import { idle, type Bot } from '../../bots/core/bot.ts';
import type { Encoder, Shaping } from '../../bots/core/encoder.ts';
import { seatBot } from '../../bots/core/play.ts';
import type { Game, GameConfig } from '../../sim/core/game.ts';
import { Table, type Player } from '../../sim/core/match.ts';
import { unknownName } from '../../sim/core/names.ts';
import { createRandom, randomIndex } from '../../sim/core/random.ts';
import type { EpisodeResult } from './types.ts';

/** The reward that every game has: 1 for a win, -1 for a loss and 0 for a draw, at the end. */
export const OUTCOME_REWARD = 'outcome';

/** All that episodes have in common. */
export interface Course {
  readonly game: Game;
  readonly encoder: Encoder;
  /** An episode draws one of these, its seat, and an opponent for each other seat. */
  readonly configs: readonly GameConfig[];
  readonly opponents: readonly Bot[];
  readonly teacher?: Bot;
  readonly shaping?: Shaping<unknown>;
  readonly repeat: number;
  readonly maxSteps: number;
}

export function findShaping({ shapings }: Encoder, reward: string): Shaping<unknown> | undefined {
  const names = [OUTCOME_REWARD, ...Object.keys(shapings)];
  if (!names.includes(reward)) throw unknownName('reward', reward, names);
  return reward === OUTCOME_REWARD ? undefined : shapings[reward];
}

/** One round as a learner lives it: it is shown a view, chooses, and is rewarded. The seed decides all else. */
export class Episode {
  /** The learner's, valid until the next `play`. */
  view: unknown;
  /** Undefined until it is over. */
  result: EpisodeResult | undefined = undefined;
  private readonly config: GameConfig;
  private readonly seat: number;
  private readonly bots: readonly Bot[];
  private readonly state: unknown;
  private readonly table: Table;
  private readonly teacher: Player | undefined;
  private advice: unknown = null;
  private action: unknown = null;
  private steps = 0;
  private score: number;
  private reward = 0;

  constructor(
    private readonly course: Course,
    private readonly seed: string,
  ) {
    const { game, configs, opponents, teacher, shaping } = course;
    const random = createRandom('episode', seed);
    this.config = configs[randomIndex(random, configs.length)];
    this.seat = randomIndex(random, this.config.seats);
    this.bots = Array.from({ length: this.config.seats }, (_, seat) =>
      seat === this.seat ? idle : opponents[randomIndex(random, opponents.length)],
    );
    const learner = { act: (): unknown => this.action };
    const players = this.bots.map((bot, seat) => (seat === this.seat ? learner : seatBot(bot, seed, seat)));
    this.table = new Table(game, players);
    this.teacher = teacher && seatBot(teacher, seed, this.seat);
    this.state = game.start(this.config, seed);
    this.look();
    this.awaitTurn();
    this.score = shaping?.score(this.view) ?? 0;
  }

  /** The index of what the teacher would do now, or of doing nothing where `mask`, from `at` on, rules that out. */
  advise(mask: Uint8Array, at: number): number {
    const index = this.course.encoder.indexOf(this.advice, this.view);
    return mask[at + index] === 1 ? index : 0;
  }

  /** Plays the action with this index, and on to the learner's next choice. Gives the reward. */
  play(index: number): number {
    const { encoder, repeat, shaping } = this.course;
    this.step(encoder.actions[index]);
    for (let held = 1; held < repeat && this.ending() === undefined; held++) this.step(encoder.repeats[index]);
    const ending = this.awaitTurn();

    const score = shaping?.score(this.view) ?? 0;
    const reward = score - this.score + (ending === 'win' ? 1 : ending === 'loss' ? -1 : 0);
    this.score = score;
    this.reward += reward;
    if (ending !== undefined) this.result = this.report(ending);
    return reward;
  }

  dispose(): void {
    this.course.game.dispose?.(this.state);
  }

  private step(action: unknown): void {
    this.action = action;
    this.course.game.step(this.state, this.table.ask(this.state, ++this.steps));
    this.look();
  }

  /** A bot may count on seeing every step, so the teacher is also asked while an action is repeated. */
  private look(): void {
    const { game } = this.course;
    this.view = game.view(this.state, this.seat);
    if (this.teacher !== undefined && game.isActive(this.state, this.seat)) this.advice = this.teacher.act(this.view);
  }

  /** In a game of turns, plays those of the others. */
  private awaitTurn(): EpisodeResult['ending'] | undefined {
    for (; ; this.step(null)) {
      const ending = this.ending();
      if (ending !== undefined || this.course.game.isActive(this.state, this.seat)) return ending;
    }
  }

  /** Not the match's outcome, since a match plays a drawn round again. */
  private ending(): EpisodeResult['ending'] | undefined {
    const { encoder, maxSteps } = this.course;
    return encoder.verdict(this.view) ?? (this.steps >= maxSteps ? 'truncated' : undefined);
  }

  private report(ending: EpisodeResult['ending']): EpisodeResult {
    const { seed, seat, steps, reward } = this;
    const opponents = this.bots.filter((_, other) => other !== seat).map(({ name }) => name);
    return { ending, reward, steps, seed, map: this.config.map.name, seat, opponents, faults: this.table.faults };
  }
}
