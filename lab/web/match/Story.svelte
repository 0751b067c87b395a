<script lang="ts">
  import { formatCount } from '../text/wording.ts';
  import SeatBadge from './SeatBadge.svelte';
  import type { Viewing } from './viewing.ts';

  const { viewing, step, onjump }: { viewing: Viewing; step: number; onjump: (step: number) => void } = $props();
  let list: HTMLElement;
  const latest = $derived(viewing.moments.findLastIndex((moment) => moment.step <= step));

  // Not scrollIntoView, which on a phone would also pull the page away from the board.
  $effect(() => {
    const item = list.children[Math.max(0, latest)];
    if (!(item instanceof HTMLElement)) return;
    const least = item.offsetTop + item.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(item.offsetTop, Math.max(least, list.scrollTop));
  });
</script>

<ol bind:this={list}>
  {#each viewing.moments as moment, index (index)}
    <li>
      <button class={{ ahead: moment.step > step, now: moment.step === step }} onclick={() => onjump(moment.step)}>
        <span class="figure note"><span class="unseen">Step</span> {formatCount(moment.step)}</span>
        <span class="badge">
          {#if moment.seats.length > 0}<SeatBadge look={viewing.board.seats[moment.seats[0]]} size={14} />{/if}
        </span>
        <span>{moment.text}</span>
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    position: relative;
    max-height: 19rem;
    margin: -8px;
    overflow-y: auto;
  }

  button {
    display: grid;
    grid-template-columns: 2.6rem 14px minmax(0, 1fr);
    align-items: center;
    gap: 10px;
    width: 100%;
    padding: 5px 8px;
    border-radius: 8px;
    outline-offset: -2px;
    font-size: 0.875rem;
    text-align: left;
    overflow-wrap: anywhere;
  }

  button:hover {
    background: var(--well);
  }

  .ahead {
    color: var(--soft-ink);
  }

  button.now {
    background: var(--accent-wash);
  }

  .figure {
    text-align: right;
  }

  .badge {
    display: flex;
  }
</style>
