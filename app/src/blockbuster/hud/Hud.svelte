<!-- All of it stays in the top 38% of the height, clear of the touch controls. -->
<script lang="ts">
  import type { Knobs } from '../../../../sim/blockbuster/config.ts';
  import type { BlockbusterFrame } from '../../../../sim/blockbuster/frame.ts';
  import Stars from '../cards/Stars.svelte';
  import type { Device } from '../input/hands.ts';
  import type { Legends } from '../input/legends.ts';
  import { formatScore } from '../wording.ts';
  import { popAt, type Award } from './award.ts';
  import FlightHud from './FlightHud.svelte';
  import PlaneMark from './PlaneMark.svelte';
  import WindHud from './WindHud.svelte';

  const HURRY_SECONDS = 5;

  interface Props {
    frame: BlockbusterFrame;
    knobs: Knobs;
    award: Award | null;
    device: Device;
    legends: Legends;
  }
  const { frame, knobs, award, device, legends }: Props = $props();
  const { phase, planeNumber, secondsLeft } = $derived(frame);
  const planesLeft = $derived(knobs.planes - planeNumber + Number(phase !== 'wreck'));
  const pop = $derived(phase === 'flight' && award ? popAt(award, frame.step) : null);
</script>

<section aria-label="Score and instruments" data-hud={phase}>
  <div class="score">
    <b data-score>{formatScore(frame.total.score)}</b>
    <Stars count={frame.stars} />
    {#if phase === 'flight' && frame.chain > 0}
      <p class="chain" style:--left="{(100 * frame.chainSeconds) / knobs.chainSeconds}%">Chain ×{frame.multiplier}</p>
    {/if}
  </div>
  <div class="middle">
    {#if phase === 'wind'}
      <WindHud {frame} {knobs} {device} {legends} />
    {:else if phase === 'flight'}
      <FlightHud plane={frame.plane} {knobs} />
    {/if}
    {#if pop && award}
      <p class="pop" style:opacity={pop.opacity} style:translate="0 {-pop.rise}rem">
        {award.title} +{formatScore(award.points)}
      </p>
    {/if}
  </div>
  <div class="planes">
    <div role="img" aria-label="{planesLeft} of {knobs.planes} planes left">
      {#each { length: knobs.planes }, plane}<PlaneMark isSpent={plane >= planesLeft} />{/each}
    </div>
    {#if phase !== 'wreck'}
      <p class={['clock', { hurry: secondsLeft <= HURRY_SECONDS }]}>{Math.ceil(secondsLeft)} s</p>
    {/if}
  </div>
</section>

<style>
  section {
    position: absolute;
    inset: 0 0 auto;
    display: grid;
    grid-template: 'score planes' auto 'middle middle' 1fr / 1fr 1fr;
    height: 38%;
    padding: var(--gutter-top) var(--gutter-right) 0 var(--gutter-left);
    background: linear-gradient(#4a2208b0, #5c2d0c66 40%, #5c2d0c00 85%);
    font-family: var(--round);
    font-weight: 700;
    text-shadow: var(--outline);
    pointer-events: none;
  }

  @media (min-aspect-ratio: 1) {
    section {
      grid-template: 'score middle planes' 1fr / 1fr auto 1fr;
    }
  }

  .score {
    display: grid;
    grid-area: score;
    grid-template-columns: auto 1fr;
    place-content: start;
    place-items: center start;
    column-gap: 0.5rem;
  }

  b {
    grid-column: span 2;
    font: 400 2.1rem / 1.05 var(--poster);
  }

  .chain {
    padding: 0 0.5rem;
    border-radius: 0.5rem;
    background: linear-gradient(90deg, var(--gold) var(--left), var(--cream) 0);
    color: var(--shadow);
    line-height: 1.2;
    text-shadow: none;
    white-space: nowrap;
  }

  .middle {
    display: grid;
    grid-area: middle;
    place-content: start center;
    justify-items: center;
    gap: 0.25rem;
  }

  .pop {
    margin-top: 1rem;
    color: var(--gold);
    font: 400 1.45rem / 1 var(--poster);
    white-space: nowrap;
  }

  .planes {
    grid-area: planes;
    text-align: right;
  }

  .clock {
    font-family: var(--mono);
  }

  .hurry {
    color: #ff9b85;
  }
</style>
