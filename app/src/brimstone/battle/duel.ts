// One encounter. The screen gets views and frames from here, and never the state.
import { greedy, search } from '../../../../bots/brimstone/roster.ts';
import type { Battle } from '../../../../sim/brimstone/battle.ts';
import { formatCommand, parseCommand, type Command } from '../../../../sim/brimstone/command.ts';
import type { BrimstoneConfig } from '../../../../sim/brimstone/config.ts';
import type { Encounter } from '../../../../sim/brimstone/data/campaign.ts';
import { CAMPAIGN } from '../../../../sim/brimstone/data/shipped.generated.ts';
import type { BrimstoneFrame } from '../../../../sim/brimstone/frame.ts';
import { brimstone } from '../../../../sim/brimstone/game.ts';
import { logLines, type LogLine } from '../../../../sim/brimstone/log.ts';
import type { BrimstoneView } from '../../../../sim/brimstone/view.ts';
import { InputError } from '../../../../sim/core/errors.ts';
import { hashState } from '../../../../sim/core/hash.ts';
import type { KnobValues } from '../../../../sim/core/knobs.ts';
import { createRandom } from '../../../../sim/core/random.ts';
import type { Replay } from '../../../../sim/core/replay/format.ts';
import { Recorder } from '../../../../sim/core/replay/record.ts';

export const PLAYER = 0;
export const FOE = 1;

export interface Muster {
  readonly hero: string;
  readonly cards: readonly string[];
}

export interface SavedDuel extends Muster {
  readonly arena: string;
  readonly seed: string;
  readonly commands: readonly string[];
  /** Of the state that the commands lead to, which an edited card would change. */
  readonly hash: string;
}

/** All that the player may know after a step. */
export interface Moment {
  readonly view: BrimstoneView;
  readonly frame: BrimstoneFrame;
  readonly previous: BrimstoneFrame;
  readonly log: readonly LogLine[];
}

export class Duel {
  readonly encounter: Encounter;
  moment: Moment;
  private readonly config: BrimstoneConfig;
  private readonly state: Battle;
  private readonly recorder: Recorder;
  private readonly commands: string[] = [];

  /** Null for a battle that is damaged, or that was fought with other cards or knobs. */
  static resume({ arena, seed, commands, hash, ...muster }: SavedDuel, knobs: KnobValues): Duel | null {
    const index = CAMPAIGN.encounters.findIndex((encounter) => encounter.arena.name === arena);
    if (seed === '' || index < 0) return null;
    try {
      const duel = new Duel(index, muster, seed, knobs);
      for (const text of commands) duel.play(parseCommand(text));
      return duel.saved.hash === hash ? duel : null;
    } catch (error) {
      if (error instanceof InputError) return null;
      throw error;
    }
  }

  constructor(
    readonly index: number,
    private readonly muster: Muster,
    readonly seed: string,
    knobs: KnobValues,
  ) {
    this.encounter = CAMPAIGN.encounters[index];
    const { arena, bot } = this.encounter;
    const map = { ...arena, sides: [{ ...arena.sides[PLAYER], ...muster }, arena.sides[FOE]] };
    this.config = brimstone.parseConfig({ seats: 2, map, knobs });
    this.state = brimstone.start(this.config, seed);
    this.recorder = new Recorder(brimstone, this.config, seed, ['player', bot]);
    this.recorder.onStart(this.state);
    const view = brimstone.view(this.state, PLAYER);
    const frame = brimstone.frame(view);
    this.moment = { view, frame, previous: frame, log: [] };
  }

  play(command: Command): void {
    const { frame: previous, log } = this.moment;
    const commands = [PLAYER, FOE].map((seat) => (seat === this.state.seat ? command : null));
    brimstone.step(this.state, commands);
    this.recorder.onStep(this.state, commands);
    this.commands.push(formatCommand(command));
    const view = brimstone.view(this.state, PLAYER);
    const frame = brimstone.frame(view);
    const names = frame.sides.map(({ hero }) => view.battle.rules.byId.get(hero.id)!.name);
    this.moment = { view, frame, previous, log: [...log, ...logLines(previous.turn, frame.events, names)] };
  }

  /** The foe sees only its own view. Its generator is made anew each turn, so a resumed battle goes on alike. */
  foeCommand(): Command {
    const bot = this.encounter.bot === 'search' ? search : greedy;
    const player = bot.create(createRandom('foe', this.seed, this.commands.length));
    return player.act(brimstone.view(this.state, FOE)) ?? { verb: 'wait' };
  }

  get saved(): SavedDuel {
    const [arena, hash] = [this.encounter.arena.name, hashState(brimstone, this.state)];
    return { ...this.muster, arena, seed: this.seed, commands: [...this.commands], hash };
  }

  get replay(): Replay {
    return this.recorder.toReplay({ hash: this.saved.hash, outcome: brimstone.outcome(this.state), faults: [] });
  }
}
