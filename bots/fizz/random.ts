import { randomIndex } from '../../sim/core/random.ts';
import { Button, type FizzAction } from '../../sim/fizz/actions.ts';
import type { Bot } from '../core/bot.ts';

const CHOICES = Object.values(Button);

export const random: Bot<unknown, FizzAction> = {
  name: 'random',
  version: 1,
  about: 'Presses one button at random in each step, or none.',
  create: (generator) => ({ act: () => CHOICES[randomIndex(generator, CHOICES.length)] }),
};
