<script lang="ts">
  import type { Frame } from '../../../../sim/core/game.ts';
  import type { SeatNote } from '../../../../sim/core/replay/format.ts';
  import { noteAt } from '../../../../sim/core/replay/notes.ts';
  import SeatBadge from '../../match/SeatBadge.svelte';
  import type { Viewing } from '../../match/viewing.ts';

  const { viewing, notes, frame }: { viewing: Viewing; notes: readonly SeatNote[]; frame: Frame } = $props();
  const seats = $derived([...viewing.replay.players.keys()].filter((seat) => notes.some((note) => note.seat === seat)));
</script>

<dl>
  {#each seats as seat (seat)}
    <dt><SeatBadge look={viewing.board.seats[seat]} size={14} /><span>{viewing.replay.players[seat]}</span></dt>
    <!-- A bot looks at the frame on show to choose its action for the next step. -->
    <dd class={{ past: viewing.board.seatStatus(viewing.config, frame, seat).isOut }}>
      {noteAt(notes, seat, frame.step + 1)?.text ?? '–'}
    </dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(35%) minmax(0, 1fr);
    align-items: start;
    gap: 6px 16px;
    font-size: 0.875rem;
  }

  dt {
    display: flex;
    align-items: center;
    gap: 10px;
    min-width: 0;
    font-weight: 600;
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .past {
    color: var(--soft-ink);
    font-style: italic;
  }

  dd {
    max-height: 6lh;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
</style>
