import { describe, expect, it } from 'vitest';
import { driverOf, kitOf, record } from './fork.testkit.ts';
import { pressKey, releaseKey } from './keys.ts';

const kit = await kitOf(await record());
const { viewing } = kit;
const withPerson = () => driverOf(kit, { step: 10, holders: ['keyboard'] });
const inputsOf = ({ take }) => take.inputs.map((input) => viewing.script.game.actions.format(input));
const down = (driver, key, code = key, more = {}) => pressKey(driver, { key, code, ...more }, more.tag ?? 'BODY');
const tap = (driver, key, code = key) => down(driver, key, code) && releaseKey(driver, code);

function pass(driver, ms) {
  for (let passed = 0; passed < ms; passed += 10) driver.tick(10);
  return driver.show();
}

describe("a fork's clock", () => {
  it("keeps the game's pace, and slows down", () => {
    const driver = driverOf(kit, { step: 10 });
    expect(pass(driver, 500).scene.frame.step).toBe(10);
    driver.play();
    expect(pass(driver, 900).scene).toMatchObject({ frame: { step: 24 }, blend: expect.closeTo(0.5) });
    driver.setSpeed(0.25);
    expect(pass(driver, 800).scene.frame.step).toBe(27);
    driver.togglePlay();
    expect(driver.show()).toMatchObject({ playback: { position: 27, isPlaying: false }, scene: { blend: 1 } });
  });

  it('rests at the end of a round at any speed, and stops at the end of the match', () => {
    const [roundEnd] = viewing.roundEnds;
    const driver = driverOf(kit, { step: roundEnd - 3 });
    driver.setSpeed(8);
    driver.play();
    driver.tick(200);
    expect(pass(driver, 100).scene.frame.step).toBe(roundEnd);
    expect(pass(driver, 200).scene.frame.step).toBeGreaterThan(roundEnd);
    expect(pass(driver, 200_000).playback).toMatchObject({ position: viewing.steps, isPlaying: false });
  });

  it('counts a person in, keeping a held key and not a nervous tap', () => {
    const driver = withPerson();
    driver.play();
    expect(driver.show().count).toBe(3);
    tap(driver, ' ', 'Space');
    down(driver, 'ArrowDown');
    expect(pass(driver, 1400)).toMatchObject({ count: 1, scene: { frame: { step: 10 } } });
    expect(pass(driver, 110).count).toBe(0);
    tap(driver, ' ', 'Space');
    pass(driver, 140);
    expect(inputsOf(driver)).toEqual(['down', 'down+drop', 'down']);
  });

  it('plays to the end, and then tries again with a count-in', () => {
    const driver = withPerson();
    driver.playToEnd();
    driver.loseFocus();
    expect(pass(driver, 1000)).toMatchObject({ outcome: { winner: 1 }, playback: { isPlaying: false } });
    driver.tryAgain();
    expect(driver.show()).toMatchObject({ outcome: undefined, count: 3, playback: { position: 10, isPlaying: true } });
  });

  it('pauses and lets go of every key when a person looks away', () => {
    const driver = withPerson();
    driver.play();
    down(driver, 'ArrowDown');
    driver.loseFocus();
    expect(driver.show()).toMatchObject({ pressed: [], playback: { isPlaying: false } });
  });
});

describe("a fork's keys", () => {
  it('step with what is held, undo, and try again without playing', () => {
    const driver = withPerson();
    tap(driver, ' ', 'Space');
    down(driver, 'z', 'KeyW');
    for (const key of '..,') down(driver, key);
    releaseKey(driver, 'KeyW');
    down(driver, '.');
    expect(inputsOf(driver)).toEqual(['up', 'wait']);
    for (const key of 'R,') down(driver, key);
    expect(driver.show().playback).toMatchObject({ position: 10, isPlaying: false });
  });

  it("are the debugger's when nobody plays", () => {
    const driver = driverOf(kit, { step: 10 });
    for (const key of ['ArrowRight', 'ArrowRight', 'ArrowLeft', '-', ' ']) down(driver, key);
    down(driver, ' ', 'Space', { repeat: true });
    expect(driver.show().playback).toMatchObject({ position: 11, speed: 0.5, isPlaying: true });
  });

  it("go to the game before a focused control, and leave the browser's alone", () => {
    const [person, bots] = [withPerson(), driverOf(kit)];
    expect([person, bots].map((driver) => down(driver, ' ', 'Space', { tag: 'BUTTON' }))).toEqual([true, false]);
    expect([person, bots].map((driver) => down(driver, 'ArrowLeft', 'ArrowLeft', { tag: 'SELECT' }))).toEqual([
      true,
      false,
    ]);
    expect([down(person, 'r', 'KeyR', { metaKey: true }), down(person, 'Tab')]).toEqual([false, false]);
    expect(person.show().pressed).toEqual([]);
  });
});
