<!-- Not a menu: it passes by itself. It sits low, so that the wreckage stays in sight. -->
<script lang="ts">
  import type { BlockbusterFrame } from '../../../../sim/blockbuster/frame.ts';
  import { downfallOf, formatScore } from '../wording.ts';
  import Stats from './Stats.svelte';

  const { frame }: { frame: BlockbusterFrame } = $props();
  const { score, towers, shoved, offTable } = $derived(frame.round);
</script>

<section class="panel" aria-label="Tally">
  <h2>Plane {frame.planeNumber} {downfallOf(frame)}</h2>
  <Stats stats={{ Towers: towers, Blocks: shoved, 'Off table': offTable, Points: `+${formatScore(score)}` }} />
  <p>{formatScore(frame.total.score)} in all</p>
</section>

<style>
  section {
    position: absolute;
    inset: auto var(--gutter-right) var(--gutter-bottom) var(--gutter-left);
    max-width: 24rem;
    margin-inline: auto;
    padding-inline: 0.5rem;
    text-align: center;
    animation: rise 0.3s ease-out;
  }

  p {
    margin-top: 0.2rem;
    font: 700 1rem / 1.2 var(--round);
  }

  h2 {
    margin-bottom: 0.4rem;
    color: var(--gold);
    font-size: 1.3rem;
  }
</style>
