<script lang="ts">
  import type { Frame } from '../../../sim/core/game.ts';
  import SeatBadge from './SeatBadge.svelte';
  import type { Viewing } from './viewing.ts';

  const MAX_PIPS = 9;

  const { viewing, frame }: { viewing: Viewing; frame: Frame } = $props();
  const { board, config, replay } = $derived(viewing);
</script>

<ul aria-label="Scoreboard">
  {#each replay.players as name, seat (seat)}
    {const { score, target, isOut, conditions, stats } = $derived(board.seatStatus(config, frame, seat))}
    {const look = $derived(board.seats[seat])}
    <li class={['card', { out: isOut }]}>
      <header>
        <SeatBadge {look} size={26} />
        <div>
          <b>{name}</b>
          <p class="note">{[`Seat ${seat}`, ...conditions].join(' · ')}</p>
        </div>
        {#if target <= MAX_PIPS}
          <span class="pips" role="img" aria-label="Score: {score} of {target}">
            {#each { length: target }, pip (pip)}<i class={{ won: pip < score }}></i>{/each}
          </span>
        {:else}
          <span class="figure note"><b>{score}</b> of {target}</span>
        {/if}
      </header>
      <dl>
        {#each stats as { label, value } (label)}
          <div>
            <dt>{label}</dt>
            <dd class="figure">{value}</dd>
          </div>
        {/each}
      </dl>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(17rem, 40%)), 1fr));
    gap: 12px;
  }

  li {
    padding: 12px 16px;
  }

  .out {
    border-style: dashed;
    background: none;
    box-shadow: none;
    color: var(--soft-ink);
  }

  header {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 11px;
    line-height: 1.3;
  }

  header div > * {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  b,
  dd {
    font-weight: 650;
  }

  .pips {
    display: flex;
    gap: 4px;
  }

  i {
    width: 13px;
    height: 13px;
    border: 2px solid var(--line-strong);
    border-radius: 50%;
  }

  .won {
    border-color: var(--accent);
    background: var(--accent);
  }

  dl {
    display: flex;
    justify-content: space-between;
    gap: 8px;
    margin-top: 10px;
  }

  dt {
    color: var(--soft-ink);
    font-size: 0.7rem;
    white-space: nowrap;
  }
</style>
