<script lang="ts">
  import { formatScore } from '../wording.ts';
  import Card from './Card.svelte';

  const PAINTS = ['#e8553c', '#ffc233', '#3a8be0', '#3fae6a', '#f58a2e', '#8e6bd0'];

  const { best, onplay, onhowto }: { best: number; onplay: () => void; onhowto: () => void } = $props();
</script>

<Card name="title" see={1}>
  {#snippet head()}
    <h1 aria-label="Blockbuster">
      {#each ['BLOCK', 'BUSTER'] as word, line (word)}
        <span data-decoration aria-hidden="true">
          {#each word as letter, at (at)}
            <i
              style:background={PAINTS[(at + 2 * line) % PAINTS.length]}
              style:rotate="{((at * 5 + line * 3) % 7) - 3}deg"
            >
              {letter}
            </i>
          {/each}
        </span>
      {/each}
    </h1>
    <p class="panel">Wind it up. Knock it down.</p>
  {/snippet}
  {#if best > 0}<p>Best: {formatScore(best)}</p>{/if}
  <div class="rows">
    <button class="row" data-primary onclick={onplay}>Wind it up</button>
    <button class="row" onclick={onhowto}>How to play</button>
  </div>
</Card>

<style>
  span {
    display: flex;
    justify-content: center;
    gap: 0.07em;
    margin-bottom: 0.1em;
    font-size: 2.7rem;
  }

  i {
    width: 1.2em;
    border-radius: 0.16em;
    box-shadow:
      inset 0 0 0 0.06em #fff4dc80,
      0 0.09em #00000059;
    font-style: normal;
    line-height: 1.2;
    text-shadow: 0 0.05em #00000073;
  }

  @media (min-height: 521px) {
    .rows {
      flex-direction: column;
    }
  }

  .panel {
    width: fit-content;
    margin: 0.5rem auto 0;
    padding: 0 0.8rem;
  }

  p {
    font: 700 1.25rem var(--round);
    text-shadow: var(--outline);
  }
</style>
