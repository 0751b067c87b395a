<!-- One of two boards that stand side by side. It takes a scene and not a replay, so a fork can be shown as it is played. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Board, Scene } from '../../../app/boards/core/board.ts';
  import BoardCanvas from '../match/BoardCanvas.svelte';
  import SeatBadge from '../match/SeatBadge.svelte';
  import { newsOf } from './wording.ts';

  interface Props {
    title: string;
    board: Board;
    names: readonly string[];
    scene: Scene;
    /** How the match stands, once it has no more steps. */
    ending: string | undefined;
    /** Lies over the board. */
    children?: Snippet;
  }
  const { title, board, names, scene, ending, children }: Props = $props();
  const status = $derived(board.status(scene.config, scene.frame));
  const news = $derived(ending ?? newsOf(status, names));
</script>

<section aria-label={title}>
  <header>
    <h2>{title}</h2>
    <p class="note figure">{status.stage} · {status.clock}</p>
  </header>
  <div class="board">
    <BoardCanvas {board} {scene} label="{title}: {status.stage.toLowerCase()}, at {status.clock}" />
    <div class="news" role="status">
      {#if news}<p class={{ alert: news === status.alert }}>{news}</p>{/if}
    </div>
    {@render children?.()}
  </div>
  <ul>
    {#each names as name, seat (seat)}
      {const { score, target, isOut } = $derived(board.seatStatus(scene.config, scene.frame, seat))}
      <li class={{ out: isOut }}>
        <SeatBadge look={board.seats[seat]} size={14} /><span class="name">{name}</span>
        <b class="figure"><span class="unseen">Score:</span> {score}<small>/{target}</small></b>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    min-width: 0;
  }

  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 12px;
    margin-bottom: 6px;
    padding-inline: 6px;
  }

  h2,
  .name,
  .news p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .board {
    position: relative;
  }

  /* On the wall at the top, where it hides no play. */
  .news {
    position: absolute;
    inset: 1.2% 8px auto;
    display: flex;
    justify-content: center;
  }

  .news p {
    padding: 2px 12px;
    border-radius: 99px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.8125rem;
    font-weight: 650;
  }

  .news .alert {
    background: var(--danger-wash);
    color: var(--danger);
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 1px 14px;
    margin-top: 8px;
    padding-inline: 6px;
    font-size: 0.8125rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 4px;
    max-width: 100%;
  }

  .out .name {
    color: var(--soft-ink);
    text-decoration: line-through;
  }

  b {
    font-weight: 650;
  }

  small {
    color: var(--soft-ink);
    font-weight: 400;
  }

  @media (max-width: 600px) {
    header {
      display: block;
      line-height: 1.3;
    }

    ul {
      column-gap: 8px;
      padding-right: 0;
      font-size: 0.75rem;
    }

    small {
      display: none;
    }

    .news p {
      padding: 0 8px;
      font-size: 0.6875rem;
    }
  }
</style>
