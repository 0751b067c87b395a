import { recordBots, type BotMatch } from '../../bots/core/play.ts';
import { createRandom, randomIndex } from '../../sim/core/random.ts';
import { formatReplay, parseReplay } from '../../sim/core/replay/format.ts';
import type { Script } from '../../sim/core/replay/script.ts';
import { Timeline } from '../../sim/core/replay/timeline.ts';
import { verifyReplay } from '../../sim/core/replay/verify.ts';
import { measureRate, median, type Rate } from './timing.ts';

const SEEKS = 2000;
const MOST_SEEKING_MS = 5000;

export function recordTexts(matches: readonly BotMatch[]): string[] {
  return matches.map((match) => formatReplay(recordBots(match).replay));
}

export function medianBytes(texts: readonly string[]): number {
  return median(texts.map((text) => Buffer.byteLength(text)));
}

/** From the file's text to the verdict. */
export function verifies({ game }: BotMatch, texts: readonly string[], seconds: number): Rate {
  return measureRate(seconds, texts, (text) => Number(verifyReplay(game, parseReplay(JSON.parse(text))).ok));
}

/** The slowest of many seeks to random steps, each as far as its frame. */
export function slowestSeekMs(script: Script): number {
  const timeline = new Timeline(script);
  const random = createRandom('seeks');
  let slowest = 0;
  const until = performance.now() + MOST_SEEKING_MS;
  for (let seek = 0; seek < SEEKS && performance.now() < until; seek++) {
    const start = performance.now();
    timeline.frameAt(randomIndex(random, timeline.steps + 1));
    slowest = Math.max(slowest, performance.now() - start);
  }
  timeline.dispose();
  return slowest;
}
