<!-- What a side says, and what it has. -->
<script lang="ts">
  import type { StripSide } from '../../../app/boards/core/broadcast.ts';
  import { formatCount, formatShare } from '../text/wording.ts';

  const { name, colour, side }: { name: string; colour: string; side: StripSide } = $props();
  const { intent, odds, alarm, pips, figures } = $derived(side);
</script>

<section style:--team={colour} aria-label="{name}'s corner">
  <p class={['intent', { alarm }]}>{alarm ?? (intent === null ? '' : `“${intent}”`)}</p>
  <dl>
    <div class="whole">
      <dt>{pips.label} <span class="figure">{pips.filled} of {pips.of}</span></dt>
      <dd class="pips" aria-hidden="true">
        {#each { length: pips.of }, pip (pip)}
          <i class={{ filled: pip < pips.filled, pending: pip < pips.filled + pips.pending }}></i>
        {/each}
      </dd>
    </div>
    {#each figures.slice(1) as { label, value } (label)}
      <div>
        <dt>{label}</dt>
        <dd class="figure">{formatCount(value)}</dd>
      </div>
    {/each}
    {#if odds !== null}
      <div>
        <dt>Its own odds</dt>
        <dd class="figure">{formatShare(odds)}</dd>
      </div>
    {/if}
  </dl>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 10px;
    padding: 12px 14px;
    border-top: 3px solid var(--team);
    border-radius: 4px 4px 10px 10px;
    background: var(--card);
  }

  .intent {
    min-height: 2.6em;
    font-size: clamp(0.8125rem, 1.4vw, 1.05rem);
    font-weight: 650;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  .alarm {
    color: var(--danger);
    text-transform: uppercase;
  }

  dl {
    display: grid;
    grid-template-columns: auto auto;
    justify-content: space-between;
    gap: 8px;
  }

  .whole {
    grid-column: 1 / -1;
  }

  dt {
    color: var(--soft-ink);
    font-size: 0.75rem;
  }

  dd {
    font-weight: 650;
  }

  .pips {
    display: grid;
    grid-template-columns: repeat(8, auto);
    justify-content: start;
    gap: 4px;
    margin-top: 4px;
  }

  i {
    width: 12px;
    height: 12px;
    border: 1.5px solid var(--line-strong);
    border-radius: 50%;
  }

  .pending {
    border-color: var(--team);
  }

  .filled {
    background: var(--team);
  }
</style>
