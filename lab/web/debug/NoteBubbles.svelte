<script lang="ts">
  import type { Board, Thing } from '../../../app/boards/core/board.ts';
  import type { SeatNote } from '../../../sim/core/replay/format.ts';
  import { placeBubbles } from './bubbles.ts';

  interface Props {
    board: Board;
    things: readonly Thing[];
    thoughts: readonly SeatNote[];
    /** Of the board, in its units. */
    width: number;
    height: number;
  }
  const { board, things, thoughts, width, height }: Props = $props();
</script>

<ul aria-label="Notes">
  {#each placeBubbles(thoughts, things, { width, height }) as { seat, text, across, down } (seat)}
    <li style:--across="{100 * across}%" style:top="{100 * down}%" style:border-color={board.seats[seat].colour}>
      {text}
    </li>
  {/each}
</ul>

<style>
  ul {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }

  li {
    position: absolute;
    left: var(--across);
    width: max-content;
    max-width: 80%;
    overflow: hidden;
    padding: 1px 8px;
    border: 2px solid;
    border-radius: 99px;
    background: #14101fe6;
    color: #ffffff;
    font-size: 0.72rem;
    font-weight: 550;
    text-overflow: ellipsis;
    white-space: nowrap;
    /* Moving it back by the same share of its own width keeps it on the board at either edge. */
    translate: calc(-1 * var(--across)) -50%;
  }
</style>
