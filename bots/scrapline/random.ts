import { randomIndex } from '../../sim/core/random.ts';
import { singleOrders } from '../../sim/scrapline/model.ts';
import { NO_ORDERS, type Orders } from '../../sim/scrapline/orders.ts';
import type { ScraplineView } from '../../sim/scrapline/state.ts';
import type { Bot } from '../core/bot.ts';

export const random: Bot<ScraplineView, Orders> = {
  name: 'random',
  version: 1,
  about: 'Gives each rig, and the HQ, any order that it could carry out.',
  create: (chance) => ({
    act({ board, seat }) {
      const orders = singleOrders(board, seat ?? 0);
      const list = [...new Set(orders.map(({ rig }) => rig))].map((id) => {
        const choices = orders.filter(({ rig }) => rig === id);
        return choices[randomIndex(chance, choices.length)];
      });
      return { ...NO_ORDERS, list };
    },
  }),
};
