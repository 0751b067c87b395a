<script lang="ts">
  import Face from './Face.svelte';
  import { RATED, type CardReport } from './findings.ts';
  import { formatEffect, formatInterval, formatShare } from './wording.ts';

  const { report, chosen, onchoose }: { report: CardReport; chosen: string; onchoose: (id: string) => void } = $props();

  /** The axis runs from 25% to 75%. */
  const across = (share: number): string => `${Math.max(0, Math.min(100, 200 * share - 50))}%`;
</script>

{#each ['cards', 'heroes'] as const as group (group)}
  {const unrated = $derived(RATED[group].filter(({ id }) => report.unrated.includes(id)))}
  <div class="row note" aria-hidden="true">
    <span class="title">{group === 'cards' ? 'Card' : 'Hero'}</span>
    <span class="ticks"><span>25%</span><span>50%</span><span>75%</span></span>
    <span class="figure">Wins</span><span class="figure wide">Interval</span><span class="figure wide">Effect</span>
  </div>
  <ul aria-label={group}>
    {#each [...report[group], ...unrated] as row (row.id)}
      <li>
        <button class="row" aria-pressed={row.id === chosen} onclick={() => onchoose(row.id)}>
          <Face look={RATED[group].find(({ id }) => id === row.id)!.look} size={26} />
          <span>{row.name}</span>
          <span class={['axis', { out: 'holds' in row && !row.holds }]}>
            {#if 'mean' in row}
              <i class="range" style:left={across(row.low)} style:right={across(1 - row.high)}></i>
              <i class="dot" style:left={across(row.mean)}></i>
            {/if}
          </span>
          {#if 'mean' in row}
            <span class={['figure', { out: !row.holds }]}>{formatShare(row.mean)}</span>
            <span class="figure note wide">{formatInterval(row)}</span>
            <span class="figure wide">{formatEffect(row)}</span>
          {/if}
        </button>
      </li>
    {/each}
  </ul>
{/each}

<style>
  ul + .row {
    margin-top: 16px;
  }

  .row {
    display: grid;
    grid-template-columns: 26px 7.4rem minmax(0, 1fr) 3rem 6.4rem 2.8rem;
    align-items: center;
    gap: 8px;
    width: 100%;
    padding: 2px 6px;
    border-radius: 8px;
    font-size: 0.8125rem;
    text-align: left;
  }

  button:hover,
  [aria-pressed='true'] {
    background: var(--accent-wash);
  }

  .title {
    grid-column: span 2;
  }

  .figure {
    text-align: right;
  }

  .ticks {
    display: flex;
    justify-content: space-between;
    font-size: 0.6875rem;
  }

  .axis {
    position: relative;
    height: 26px;
    background:
      linear-gradient(var(--line-strong) 0 0) center / 1px 100% no-repeat,
      linear-gradient(var(--well) 0 0) center / 40% 100% no-repeat;
    color: var(--accent);
  }

  .out {
    color: var(--danger);
  }

  i {
    position: absolute;
    top: 12px;
    height: 2px;
    background: currentColor;
  }

  .dot {
    width: 8px;
    height: 8px;
    margin: -3px -4px;
    border-radius: 50%;
  }

  @media (max-width: 640px) {
    .row {
      grid-template-columns: 26px 6.4rem minmax(0, 1fr) 2.8rem;
      gap: 5px;
      padding-inline: 0;
    }

    .wide {
      display: none;
    }
  }
</style>
