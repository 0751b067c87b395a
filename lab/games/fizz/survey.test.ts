import { expect, test } from 'vitest';
import { playBots } from '../../../bots/core/play.ts';
import { loadBots } from '../../../bots/index.ts';
import { fizz } from '../../../sim/fizz/game.ts';
import { surveyor } from './survey.ts';

const UPGRADES = ['shakers', 'extraCans', 'iceCubes'];
const bots = await loadBots('fizz', ['frenzy', 'normal', 'easy', 'hard']);
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The same survey, worked out plainly from the frames that any viewer gets. */
function surveyFrames(frames, knobs) {
  const rounds = [...new Set(frames.map(({ round }) => round))].map((at) => frames.filter(({ round }) => round === at));
  const eventsIn = (some, type) =>
    some.flatMap(({ events, roundStep }) =>
      events.filter((one) => one.type === type).map((one) => ({ ...one, roundStep })),
    );
  const [deaths, pickups] = [eventsIn(frames, 'death'), eventsIn(frames, 'pickup')];
  const firsts = (type, isWanted) =>
    rounds
      .flatMap((round) => eventsIn(round, type).filter(isWanted).slice(0, 1))
      .map(({ roundStep }) => roundStep / 15);
  const share = (all, isCounted, count = all.length) => ({ total: all.filter(isCounted).length, count });
  const isSelfKill = ({ cause, by, seats }) => cause === 'foam' && by.join() === seats.join();
  const atCap = (upgrade, cap) => share(rounds, (round) => round.at(-1).players.some((one) => one[upgrade] === cap));
  const leads = rounds.flatMap((round) => {
    const scores = round[300]?.players.map((one) => (one.alive ? sum(UPGRADES.map((name) => one[name])) : -1)) ?? [];
    const leader = scores.findIndex((score, seat) => scores.every((other, at) => at === seat || other < score));
    const { result } = round.at(-1);
    return leader < 0 || result === 'draw' || round.length <= 301 ? [] : [result === leader];
  });

  const marks = [];
  for (const { roundStep, players } of frames.filter((frame) => frame.roundStep % 150 === 0 && frame.result === null)) {
    const living = players.filter(({ alive }) => alive);
    const totals = [living.length, ...UPGRADES.map((name) => sum(living.map((one) => one[name])))];
    marks[roundStep / 150] = totals.map((total, at) => total + (marks[roundStep / 150]?.[at] ?? 0));
  }
  const entries = rounds.flatMap((round) =>
    round
      .slice(1)
      .flatMap(({ detail }, step) =>
        detail.players.filter(({ at }, seat) => at.join() !== round[step].detail.players[seat].at.join()),
      ),
  );
  const layerOf = (things) =>
    Int32Array.from({ length: 143 }, (_, tile) => things.filter(({ at: [x, y] }) => y * 11 + x === tile).length);

  return {
    metrics: {
      roundSeconds: rounds.map((round) => (round.length - 1) / 15),
      drawRate: share(rounds, (round) => round.at(-1).result === 'draw'),
      suddenDeathRate: share(rounds, (round) => eventsIn(round, 'suddenDeath').length > 0),
      firstPickupSeconds: firsts('pickup', () => true),
      firstKillSeconds: firsts('death', ({ cause }) => cause === 'foam'),
      knockoutRate: share(deaths, (death) => death.cause === 'foam' && !isSelfKill(death)),
      selfKillRate: share(deaths, isSelfKill),
      hazardDeathRate: share(deaths, ({ cause }) => cause === 'hazard'),
      ringDeathRate: share(deaths, ({ cause }) => cause === 'ring'),
      shakersCollected: share(pickups, ({ effect }) => effect === 'shaker', rounds.length),
      extraCansCollected: share(pickups, ({ effect }) => effect === 'extraCan', rounds.length),
      iceCubesCollected: share(pickups, ({ effect }) => effect === 'iceCube', rounds.length),
      cubesOpened: share(pickups, ({ pickup }) => pickup === 'cube', rounds.length),
      shakerCapRate: atCap('shakers', knobs.shakerCap),
      extraCanCapRate: atCap('extraCans', knobs.extraCanCap),
      iceCubeCapRate: atCap('iceCubes', knobs.iceCubeCap),
      earlyLeaderWinRate: share(leads, Boolean),
    },
    marks,
    layers: [layerOf(deaths), layerOf(entries)],
  };
}

test('a survey says what the frames show, for every metric', () => {
  const seen = new Set();
  for (const [at, map] of ['diner_crossroads', 'beach_high_tide', 'beach_tide_pools'].entries()) {
    const knobs = {
      shakerCap: 3,
      extraCanCap: 2,
      iceCubeCap: 2,
      roundSteps: 800,
      'hazard.periodSteps': 20,
      'hazard.activeSteps': 10,
    };
    const config = fizz.parseConfig({ seats: 4, map, knobs });
    const [frames, watcher] = [[], surveyor.watch(config)];
    const keep = (state) => frames.push(fizz.frame(fizz.view(state, 'all')));
    const { outcome } = playBots(
      { game: fizz, config, seed: String(at), bots },
      {
        onStart: (state) => keep(state) && watcher.onStart(state),
        onStep: (state) => keep(state) && watcher.onStep(state),
      },
    );
    const survey = watcher.finish(outcome);
    expect(survey).toEqual(surveyFrames(frames, config.knobs));
    for (const [name, { total, length }] of Object.entries(survey.metrics)) if ((total ?? length) > 0) seen.add(name);
  }
  expect(surveyor.metrics.filter(({ name, medianOf }) => !seen.has(medianOf ?? name))).toEqual([]);
});

test('proofs are shared only between settings that must have the same one', () => {
  const marginWith = (knobs) => surveyor.prove(fizz.parseConfig({ seats: 2, knobs }))[0].marginSteps;
  expect([{}, { 'drop.cube': 1 }, { fuseSteps: 25 }].map(marginWith)).toEqual([9, 9, 4]);
  expect(marginWith({ waxMultiplier: 0.3 })).toBeLessThan(0);
});
