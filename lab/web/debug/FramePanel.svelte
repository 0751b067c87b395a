<script lang="ts">
  import type { SeatNote } from '../../../sim/core/replay/format.ts';
  import SeatBadge from '../match/SeatBadge.svelte';
  import { nameSeats, type Viewing } from '../match/viewing.ts';
  import { formatCount } from '../text/wording.ts';
  import { deathOf, type Death } from './desk.ts';
  import Inspector from './Inspector.svelte';
  import { actionAt } from './lanes.ts';
  import { thoughtsAt } from './sight.ts';
  import WhyButton from './WhyButton.svelte';

  interface Props {
    viewing: Viewing;
    step: number;
    selected: string | null;
    notes: readonly SeatNote[];
    onselect: (field: string | null) => void;
    onwhy?: (death: Death) => void;
  }
  const { viewing, step, selected, notes, onselect, onwhy }: Props = $props();
  const { board, names } = $derived(viewing);
  const thoughts = $derived(thoughtsAt(viewing, notes, step));
</script>

<div class="columns">
  <Inspector {viewing} {step} {selected} {onselect} />
  <div>
    <h3>In step {formatCount(step)}</h3>
    <ul aria-label="Events">
      {#each viewing.sceneAt(step).frame.events as event, index (index)}
        {const death = $derived(deathOf({ ...event, step }))}
        <li class={{ refused: event.type === 'refused' }}>
          {nameSeats(event.text, names)}
          {#if death && onwhy}<WhyButton {viewing} {death} {onwhy} />{/if}
        </li>
      {:else}
        <li class="note">No events.</li>
      {/each}
    </ul>
    <h3>Inputs and notes</h3>
    <ul class="seats" aria-label="Inputs and notes">
      {#each names as name, seat (seat)}
        {const action = $derived(actionAt(viewing, seat, step))}
        <li>
          <SeatBadge look={board.seats[seat]} size={13} />
          <p>
            <b>{name}</b>
            {#if action !== null}<code>{action}</code>{/if}
            <span class="note">{thoughts.find((thought) => thought.seat === seat)?.text}</span>
          </p>
        </li>
      {/each}
    </ul>
  </div>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 15rem), 1fr));
    align-items: start;
    gap: 16px 24px;
    font-size: 0.8125rem;
    overflow-wrap: anywhere;
  }

  h3 {
    margin-bottom: 4px;
    color: var(--soft-ink);
    font-size: 0.75rem;
    font-weight: 600;
  }

  ul + h3 {
    margin-top: 12px;
  }

  ul {
    display: grid;
    gap: 4px;
  }

  .refused {
    color: var(--caution);
  }

  .seats li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 7px;
  }

  .seats :global(svg) {
    margin-top: 3px;
  }

  .seats .note {
    display: block;
  }

  b {
    font-weight: 600;
  }
</style>
