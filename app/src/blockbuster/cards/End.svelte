<script lang="ts">
  import type { Knobs } from '../../../../sim/blockbuster/config.ts';
  import type { BlockbusterFrame } from '../../../../sim/blockbuster/frame.ts';
  import { formatScore, owedFor, VERDICTS } from '../wording.ts';
  import Card from './Card.svelte';
  import Stars from './Stars.svelte';
  import Stats from './Stats.svelte';

  interface Props {
    frame: BlockbusterFrame;
    knobs: Knobs;
    isBest: boolean;
    onagain: () => void;
    onnewcity: () => void;
    onsave: () => void;
    ontitle: () => void;
  }
  const { frame, knobs, isBest, onagain, onnewcity, onsave, ontitle }: Props = $props();
  const { score, towers, shoved, offTable } = $derived(frame.total);
</script>

<Card name="end" see={0.85}>
  {#snippet head()}
    <h1>{VERDICTS[frame.stars]}</h1>
    <p class="result"><Stars count={frame.stars} /><span>{formatScore(score)}</span></p>
    <p class="owed">{isBest ? 'Your best yet! ' : ''}{owedFor(frame, knobs)}</p>
  {/snippet}
  <div class="panel">
    <Stats stats={{ Towers: towers, Blocks: shoved, 'Off table': offTable, 'Best chain': frame.bestChain }} />
  </div>
  <div class="rows">
    <button class="row" data-primary onclick={onagain}>Again</button>
    <button class="row" onclick={onnewcity}>New city</button>
    <button class="row" onclick={onsave}>Save replay</button>
    <button class="row" onclick={ontitle}>Title</button>
  </div>
</Card>

<style>
  h1 {
    font-size: 2.4rem;
  }

  p {
    text-shadow: var(--outline);
  }

  .result {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    column-gap: 0.8rem;
    font: 400 2.8rem / 1.25 var(--poster);
  }

  .owed {
    font: 700 1.1rem var(--round);
  }

  @media (min-height: 521px) {
    .rows {
      flex-wrap: wrap;
    }

    [data-primary] {
      flex-basis: 100%;
    }
  }
</style>
