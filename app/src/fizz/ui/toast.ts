import { Cell } from '../../core/cell.ts';

const BASE_MS = 2500;
const MS_PER_CHARACTER = 40;

export const currentToast = new Cell<{ readonly text: string } | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a passing line over every screen, in place of the one before. */
export function toast(text: string): void {
  currentToast.set({ text });
  clearTimeout(timer);
  timer = setTimeout(() => currentToast.set(null), BASE_MS + MS_PER_CHARACTER * text.length);
}
