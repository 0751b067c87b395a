<script lang="ts">
  import type { Viewing } from '../match/viewing.ts';
  import type { Death } from './desk.ts';

  const { viewing, death, onwhy }: { viewing: Viewing; death: Death; onwhy: (death: Death) => void } = $props();
</script>

<button aria-label="Why did {viewing.names[death.seat]} die in step {death.step}?" onclick={() => onwhy(death)}>
  Why?
</button>

<style>
  button {
    padding: 2px 11px;
    border-radius: 99px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.78rem;
    font-weight: 650;
  }

  button:hover {
    filter: brightness(1.08);
  }
</style>
