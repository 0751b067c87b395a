<!-- The board, under a line with the round, the latest news and the clock. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Scene } from '../../../app/boards/core/board.ts';
  import BoardCanvas from './BoardCanvas.svelte';
  import SeatBadge from './SeatBadge.svelte';
  import type { Viewing } from './viewing.ts';

  /** `children` are laid over the board. */
  const { viewing, scene, children }: { viewing: Viewing; scene: Scene; children?: Snippet } = $props();
  const { board, replay } = $derived(viewing);
  const { stage, clock, alert, result } = $derived(board.status(scene.config, scene.frame));
  const isLast = $derived(scene.frame.step === viewing.steps);
  const isOver = $derived(isLast && !replay.result.unfinished);
  const ending = $derived(isOver ? replay.result : result);
  const subject = $derived(isOver ? 'the match' : stage.toLowerCase());
</script>

<header>
  <b>{stage}</b>
  <div role="status">
    {#if ending && ending.winner !== null}
      <p>
        <SeatBadge look={board.seats[ending.winner]} size={15} /><span>
          {replay.players[ending.winner]} wins {subject}
        </span>
      </p>
    {:else if ending}
      <p>Nobody wins {subject}</p>
    {:else if isLast}
      <p>The replay stops here</p>
    {:else if alert}
      <p class="alert">{alert}</p>
    {/if}
  </div>
  <b class="figure clock">{clock}</b>
</header>
<BoardCanvas {board} {scene} label="The board in {stage.toLowerCase()}, at {clock}" {children} />

<style>
  header {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    gap: 8px;
    height: 30px;
    margin-bottom: 8px;
    padding-inline: 6px;
    white-space: nowrap;
  }

  b {
    font-weight: 650;
  }

  .clock {
    text-align: right;
  }

  div {
    min-width: 0;
  }

  p {
    display: flex;
    align-items: center;
    gap: 7px;
    padding: 4px 14px;
    border-radius: 99px;
    background: var(--accent-wash);
    font-size: 0.875rem;
    font-weight: 650;
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .alert {
    background: var(--danger-wash);
    color: var(--danger);
  }
</style>
