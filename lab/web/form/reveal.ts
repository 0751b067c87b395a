import { tick } from 'svelte';

/** Brings a form's first problem into sight, unfolding whatever hides it. */
export async function revealProblem(form: HTMLFormElement): Promise<void> {
  await tick();
  for (const fold of form.querySelectorAll<HTMLDetailsElement>('details:has([role="alert"])')) fold.open = true;
  form.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  form.querySelector('[role="alert"]')?.scrollIntoView({ block: 'center' });
}
