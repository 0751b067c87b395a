import { describe, expect, it } from 'vitest';
import { fizzActions } from '../../../sim/fizz/actions.ts';
import { HeldButtons } from '../core/controls.ts';
import { loadControls } from '../index.ts';
import { controls } from './controls.ts';

/** `+Key` presses, `-Key` releases and `|` is a step. Gives each step's action. */
function play(script, held = new HeldButtons(controls)) {
  return script.split(' ').flatMap((word) => {
    if (word === '|') return [fizzActions.format(held.take())];
    const code = word.slice(1);
    if (word[0] === '+') held.press(code, held.buttonFor(code));
    else held.release(code);
    return [];
  });
}

describe('the keyboard in Fizz Frenzy', () => {
  it.each([
    ['holds a key until it is released', '| +KeyD | | -KeyD |', 'wait right right wait'],
    ['walks by the arrows', '+ArrowUp | +ArrowLeft | +ArrowDown | +ArrowRight |', 'up left down right'],
    ['walks by WASD', '+KeyW | +KeyA | +KeyS | +KeyD |', 'up left down right'],
    ['goes back to the older direction', '+KeyA | +KeyD | -KeyD |', 'left right left'],
    ['takes the later of two pressed in one step', '+KeyA +KeyW | -KeyA |', 'up up'],
    ['ignores the repeats of an older key', '+KeyA | +KeyW +KeyA |', 'left up'],
    ['keeps a tap for one step', '+Space -Space | |', 'drop wait'],
    ['lets a tap interrupt a hold', '+KeyD | +KeyW -KeyW | |', 'right up right'],
    ['gives two taps a step each', '+KeyA -KeyA +KeyW -KeyW | | |', 'left up wait'],
    ['keeps a short press that a tap displaced', '+KeyA -KeyA +KeyW | -KeyW | |', 'left up wait'],
    ['builds no backlog', '+KeyA -KeyA +KeyA -KeyA | |', 'left wait'],
    ['drops and kicks on the move', '+KeyS +Space +KeyE -KeyE | |', 'down+drop+kick down+drop'],
    ['holds a button while either of its keys is down', '+KeyW +ArrowUp | -KeyW | -ArrowUp |', 'up up wait'],
    ['ignores a release without a press', '-KeyW |', 'wait'],
  ])('%s', (_, script, actions) => {
    expect(play(script).join(' ')).toBe(actions);
  });

  it('forgets taps alone, or everything', () => {
    const held = new HeldButtons(controls);
    play('+KeyD +Space -Space', held);
    held.forgetTaps();
    expect(play('| +Space -Space', held)).toEqual(['right']);
    held.releaseAll();
    expect(play('-KeyD |', held)).toEqual(['wait']);
  });

  it('is in the registry', async () => {
    expect(await loadControls('fizz')).toBe(controls);
    expect(await loadControls('chess')).toBeUndefined();
  });
});
