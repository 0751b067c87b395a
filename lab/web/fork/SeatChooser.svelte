<script lang="ts">
  import SeatBadge from '../match/SeatBadge.svelte';
  import { describeHolder, handOver, ownHolder, type Holder } from './draft.ts';
  import type { ForkKit } from './kit.ts';

  let { kit, holders = $bindable() }: { kit: ForkKit; holders: Holder[] } = $props();
  const { viewing, bots, controls } = $derived(kit);
  const own = $derived(viewing.replay.players.map((name) => ownHolder(bots, name)));
  const id = $props.id();
</script>

<ul>
  {#each viewing.replay.players as name, seat (seat)}
    <li>
      <SeatBadge look={viewing.board.seats[seat]} size={24} />
      <label for="{id}-{seat}">Seat {seat} · {name}</label>
      <p class="note" id="{id}-{seat}-hint">{describeHolder(bots, holders[seat])}</p>
      <select
        class={['input', { changed: holders[seat] !== own[seat] }]}
        id="{id}-{seat}"
        aria-describedby="{id}-{seat}-hint"
        bind:value={() => holders[seat], (holder) => (holders = handOver(holders, own, seat, holder))}
      >
        {#if own[seat] !== 'recorded'}<option value={own[seat]}>Its own bot</option>{/if}
        <option value="recorded">Recorded inputs</option>
        {#if controls}<option value="keyboard">Keyboard</option>{/if}
        <optgroup label="Another bot">
          {#each bots.filter((bot) => `bot:${bot.name}` !== own[seat]) as bot (bot.name)}
            <option value="bot:{bot.name}">{bot.name}</option>
          {/each}
        </optgroup>
      </select>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 10px;
  }

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    grid-template-areas: 'badge name choice' 'badge hint choice';
    gap: 0 11px;
    line-height: 1.3;
  }

  li > :global(svg) {
    grid-area: badge;
  }

  p {
    grid-area: hint;
  }

  select {
    grid-area: choice;
  }

  label {
    grid-area: name;
    overflow: hidden;
    font-size: 0.875rem;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  select.changed {
    border-color: var(--accent);
    background-color: var(--accent-wash);
  }

  @media (max-width: 480px) {
    li {
      grid-template-areas: 'badge name choice' '. hint hint';
      row-gap: 2px;
    }
  }
</style>
