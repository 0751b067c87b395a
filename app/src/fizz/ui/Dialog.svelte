<!-- Open for as long as it is mounted and its screen is on top. Back, Escape and a tap beside it call `onclose`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { onBack, useScreen } from '../../core/navigation/screen.ts';
  import { showModal } from '../../core/ui/modal.ts';

  interface Props {
    title: string;
    /** Left out, only the dialog's own buttons end it. */
    onclose?: () => void;
    children?: Snippet;
    /** Buttons, stacked at the bottom. */
    actions?: Snippet;
  }
  const { title, onclose, children, actions }: Props = $props();
  const id = $props.id();
  const screen = useScreen();

  onBack(() => onclose?.());
</script>

<dialog
  aria-labelledby={id}
  {@attach (dialog) => (screen.isCovered ? undefined : showModal(dialog, () => onclose?.()))}
>
  <div class="card">
    <h2 {id}>{title}</h2>
    <div class="content" data-scroller>
      {@render children?.()}
      {#if actions !== undefined}<div class="actions">{@render actions()}</div>{/if}
    </div>
  </div>
</dialog>

<style>
  dialog {
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: calc(1rem + var(--safe-top)) 1rem calc(1rem + var(--safe-bottom));
    overflow: hidden;
    border: 0;
    background: #140a1eb8;
    color: var(--ink);
  }

  dialog[open] {
    display: flex;
  }

  dialog::backdrop {
    background: none;
  }

  .card {
    display: flex;
    flex-direction: column;
    width: min(22rem, 100%);
    max-height: 100%;
    margin: auto;
    overflow: hidden;
    border: var(--line);
    border-radius: 1.5rem;
    background: var(--cream);
    box-shadow:
      inset 0 -0.35rem 0 var(--cream-deep),
      0 0.4rem 0 #00000059;
    animation: pop-in 0.3s var(--spring);
  }

  h2 {
    padding: 0.75rem 1rem 0.9rem;
    border-bottom: var(--line);
    background: var(--red);
    box-shadow: inset 0 -0.25rem 0 var(--red-deep);
    color: #fff;
    font-size: 1.55rem;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .content {
    display: flex;
    flex-direction: column;
    gap: 0.85rem;
    padding: 1rem 1rem 1.35rem;
    overflow: hidden auto;
    font-size: 1.05rem;
    text-align: center;
  }

  .actions {
    display: grid;
    gap: 0.6rem;
  }
</style>
