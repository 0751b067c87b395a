<!-- A dialog's fields, the line that says what went wrong, and its buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '../ui/Button.svelte';
  import type { Errand } from './errand.ts';
  import { t } from './strings/account.ts';

  interface Props {
    errand: Errand;
    hint?: string;
    action: string;
    isFilled: boolean;
    onsubmit: () => void;
    oncancel: () => void;
    /** A lesser way on. */
    other?: { label: string; isEnabled?: boolean; onclick: () => void };
    children: Snippet;
  }
  const { errand, hint = '', action, isFilled, onsubmit, oncancel, other, children }: Props = $props();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onsubmit();
  }
</script>

<form onsubmit={submit} oninput={() => errand.forgetProblem()} aria-busy={errand.isBusy}>
  {@render children()}
  <p class={{ problem: errand.problem !== null }} aria-live="polite">{errand.problem ?? hint}</p>
  <Button type="submit" tone="sun" disabled={!isFilled || errand.isBusy}>{action}</Button>
  <div>
    {#if other !== undefined}
      <Button size="small" disabled={other.isEnabled === false || errand.isBusy} onclick={other.onclick}>
        {other.label}
      </Button>
    {/if}
    <Button size="small" cue="back" onclick={oncancel}>{t.cancel}</Button>
  </div>
</form>

<style>
  form {
    display: grid;
    gap: 0.6rem;
  }

  p {
    display: grid;
    align-items: center;
    min-height: 2.4em;
    font-size: 0.95rem;
    line-height: 1.2;
  }

  .problem {
    color: var(--red-deep);
    font-weight: 700;
  }

  div {
    display: grid;
    grid-auto-flow: column;
    gap: 0.5rem;
  }
</style>
