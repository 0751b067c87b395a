<!-- A list of moments that follows the playhead. `--story-height` sets how tall it may grow. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { formatCount } from '../text/wording.ts';
  import SeatBadge from './SeatBadge.svelte';
  import type { Moment, Viewing } from './viewing.ts';

  interface Props {
    viewing: Viewing;
    step: number;
    onjump: (step: number) => void;
    /** Left out: all of them. */
    moments?: readonly Moment[];
    /** Stands at the end of a moment's row. */
    action?: Snippet<[Moment]>;
  }
  const { viewing, step, onjump, moments = viewing.moments, action }: Props = $props();
  let list: HTMLElement;
  const latest = $derived(moments.findLastIndex((moment) => moment.step <= step));

  // Not scrollIntoView, which on a phone would also pull the page away from the board.
  $effect(() => {
    const item = list.children[Math.max(0, latest)];
    if (!(item instanceof HTMLElement)) return;
    const least = item.offsetTop + 3 * item.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(item.offsetTop, Math.max(least, list.scrollTop));
  });
</script>

<ol bind:this={list}>
  {#each moments as moment (moment)}
    <li class={{ ahead: moment.step > step, now: moment.step === step, ending: moment.type === 'roundEnd' }}>
      <button onclick={() => onjump(moment.step)}>
        <span class="figure note"><span class="unseen">Step</span> {formatCount(moment.step)}</span>
        <span class="badge">
          {#if moment.seats.length > 0}<SeatBadge look={viewing.board.seats[moment.seats[0]]} size={14} />{/if}
        </span>
        <span>{moment.text}</span>
      </button>
      {@render action?.(moment)}
    </li>
  {/each}
</ol>

<style>
  ol {
    position: relative;
    max-height: var(--story-height, 19rem);
    margin: -8px;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    padding-right: 5px;
    border-radius: 8px;
    font-size: 0.875rem;
  }

  li:hover {
    background: var(--well);
  }

  li.now {
    background: var(--accent-wash);
  }

  .ahead {
    color: var(--soft-ink);
  }

  .ending {
    font-weight: 600;
  }

  button {
    display: grid;
    grid-template-columns: 2.6rem 14px minmax(0, 1fr);
    align-items: center;
    gap: 10px;
    padding: 5px 8px 5px 4px;
    border-radius: 8px;
    outline-offset: -2px;
    text-align: left;
    overflow-wrap: anywhere;
  }

  .figure {
    font-weight: 400;
    text-align: right;
  }

  .badge {
    display: flex;
  }
</style>
