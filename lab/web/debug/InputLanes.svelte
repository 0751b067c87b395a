<!-- Each seat's inputs around the playhead, a cell to a step. The lit column is the step that led to this frame. -->
<script lang="ts">
  import SeatBadge from '../match/SeatBadge.svelte';
  import type { Viewing } from '../match/viewing.ts';
  import { formatCount } from '../text/wording.ts';
  import { pressesOf } from './lanes.ts';

  const CELL_PIXELS = 21;
  const STEPS_A_LABEL = 5;

  const { viewing, step, onjump }: { viewing: Viewing; step: number; onjump: (step: number) => void } = $props();
  const { board, replay } = $derived(viewing);
  let width = $state(0);
  const reach = $derived(Math.max(1, Math.floor((width / CELL_PIXELS - 1) / 2)));
  const from = $derived(step - reach);
  const steps = $derived(Array.from({ length: 2 * reach + 1 }, (_, column) => from + column));
  const { config, frame } = $derived(viewing.sceneAt(step));

  function onclick({ clientX, currentTarget }: MouseEvent & { currentTarget: Element }): void {
    onjump(from + Math.floor(((clientX - currentTarget.getBoundingClientRect().left) / width) * steps.length));
  }
</script>

<div class="lanes" role="group" aria-label="Inputs">
  <ul>
    {#each replay.players as name, seat (seat)}
      {const { score, isOut } = $derived(board.seatStatus(config, frame, seat))}
      <li class={{ out: isOut }}>
        <SeatBadge look={board.seats[seat]} size={13} /><span>{name}</span><b class="figure" title="Score">{score}</b>
      </li>
    {/each}
  </ul>
  <!-- The Frame panel says the same in words, and the arrow keys do what a click here does. -->
  <div class="strip" role="presentation" style:--columns={steps.length} bind:clientWidth={width} {onclick}>
    <i style:grid-column={reach + 1} style:grid-row="1 / {replay.players.length + 2}"></i>
    {#each steps as at, column (column)}
      {#if at === step || (at % STEPS_A_LABEL === 0 && Math.abs(at - step) > 1 && at >= 0 && at <= viewing.steps)}
        <small class={['figure', { now: at === step }]} style:grid-column={column + 1}>{formatCount(at)}</small>
      {/if}
    {/each}
    {#each { length: replay.players.length }, seat (seat)}
      {#each pressesOf(viewing, seat, from, step + reach) as { first, last, action, sign } (last)}
        <span
          class={{ stressed: sign.isStressed }}
          style:grid-area="{seat + 2} / {first - from + 1} / auto / {last - from + 2}"
          style:--seat={board.seats[seat].colour}
          title="{replay.players[seat]}: {action}"
        >
          {sign.text}
        </span>
      {/each}
    {/each}
  </div>
</div>

<style>
  .lanes {
    --row: 19px;

    display: grid;
    grid-template-columns: var(--label-width) minmax(0, 1fr);
    align-items: end;
    margin-top: -4px;
    font-size: 0.75rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 6px;
    height: var(--row);
    padding-right: 10px;
    font-weight: 550;
  }

  li span {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .out span {
    color: var(--soft-ink);
    text-decoration: line-through;
  }

  b {
    color: var(--soft-ink);
    font-weight: 550;
  }

  .strip {
    display: grid;
    grid-auto-rows: var(--row);
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    background: linear-gradient(to right, var(--line) 1px, transparent 0) 0 var(--row) / calc(100% / var(--columns))
      100% repeat-x;
    cursor: pointer;
    user-select: none;
  }

  i {
    z-index: 1;
    margin: calc(var(--row) - 2px) -1px -2px 0;
    border: 1.5px solid var(--ink);
    border-radius: 5px;
    pointer-events: none;
  }

  small {
    grid-row: 1;
    place-self: center;
    color: var(--soft-ink);
    font-size: 0.6875rem;
  }

  .now {
    color: var(--ink);
    font-weight: 650;
  }

  .strip span {
    margin: 2px 1px 2px 2px;
    overflow: hidden;
    border-radius: 4px;
    background: color-mix(in srgb, var(--seat) 38%, var(--card));
    font:
      650 0.6875rem/15px system-ui,
      sans-serif;
    letter-spacing: -0.06em;
    text-align: center;
    white-space: nowrap;
  }

  .strip .stressed {
    background: var(--ink);
    color: var(--card);
  }
</style>
