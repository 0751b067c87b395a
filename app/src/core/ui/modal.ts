/**
 * Shows a dialog until the function that it gives is called. In one that fills the screen, a tap
 * beside its content calls `onbeside`. Escape is left to the game, as its way back.
 */
export function showModal(dialog: HTMLDialogElement, onbeside?: () => void): () => void {
  const opener = document.activeElement;
  const listening = new AbortController();
  const options = { signal: listening.signal };
  // The tap that opened it must not also close it.
  let isPressedBeside = false;
  dialog.addEventListener('pointerdown', ({ target }) => (isPressedBeside = target === dialog), options);
  dialog.addEventListener('click', ({ target }) => isPressedBeside && target === dialog && onbeside?.(), options);
  dialog.addEventListener('cancel', (event) => event.preventDefault(), options);
  dialog.setAttribute('closedby', 'none');
  dialog.showModal();
  dialog.querySelector<HTMLElement>('[data-primary]')?.focus();
  return () => {
    listening.abort();
    dialog.close();
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  };
}
