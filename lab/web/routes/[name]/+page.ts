import { error } from '@sveltejs/kit';
import { GAME_PAGES, type GamePage } from '../../../games/pages.ts';

export function load({ params }: { params: { name: string } }): GamePage {
  return GAME_PAGES.find(({ name }) => name === params.name) ?? error(404);
}
