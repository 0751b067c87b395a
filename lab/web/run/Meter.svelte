<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    done: number;
    planned: number;
    isPaused: boolean;
    /** Words above the bar: one span at its left, and perhaps another at its right. */
    children: Snippet;
  }
  const { label, done, planned, isPaused, children }: Props = $props();
</script>

<div>
  <p class="figure">{@render children()}</p>
  <div
    class="track"
    role="progressbar"
    aria-label={label}
    aria-valuemin={0}
    aria-valuemax={planned}
    aria-valuenow={done}
  >
    <div class={{ paused: isPaused }} style:width="{(100 * done) / planned}%"></div>
  </div>
</div>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 12px;
    margin-bottom: 6px;
    color: var(--soft-ink);
    font-size: 0.8125rem;
  }

  p :global(b) {
    color: var(--ink);
    font-weight: 600;
  }

  .track {
    height: 8px;
    overflow: hidden;
    border-radius: 4px;
    background: var(--line);
  }

  .track div {
    height: 100%;
    border-radius: inherit;
    background: var(--accent);
    transition: width 0.5s linear;
  }

  .track .paused {
    background: var(--line-strong);
  }
</style>
