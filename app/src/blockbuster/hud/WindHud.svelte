<script lang="ts">
  import type { Knobs } from '../../../../sim/blockbuster/config.ts';
  import type { BlockbusterFrame } from '../../../../sim/blockbuster/frame.ts';
  import { LAUNCHER } from '../../../../sim/blockbuster/room.ts';
  import { MOST_WINDS, RED_UNTIL_STEPS, STEPS_A_WIND } from '../../../../sim/blockbuster/winding.ts';
  import type { Device } from '../input/hands.ts';
  import type { Legends } from '../input/legends.ts';

  /** The dial spreads the headings this many times wider than they are. */
  const SPREAD = 80 / LAUNCHER.mostHeading;

  interface Props {
    frame: BlockbusterFrame;
    knobs: Knobs;
    device: Device;
    legends: Legends;
  }
  const { frame, knobs, device, legends }: Props = $props();
  const { heading, elevation, heldSteps, called, throw: bought } = $derived(frame.plane);
  const landmarks = $derived(frame.structures.filter(({ isLandmark, isToppled }) => isLandmark && !isToppled));
  const callee = $derived(called === null ? undefined : frame.structures[called]);
  const bearingOf = ([x, , z]: readonly number[]): number => (Math.atan2(-x, z) * 180) / Math.PI;
  const shareOf = (steps: number): string => `${(100 * steps) / RED_UNTIL_STEPS}%`;
</script>

<div class="instruments">
  <svg viewBox="-24 -24 48 27" aria-hidden="true">
    <path d="M-20 0a20 20 0 0 1 40 0z" class="face" />
    {#each landmarks as landmark (landmark.name)}
      <circle
        cy="-20"
        r="2.8"
        transform="rotate({SPREAD * bearingOf(landmark.at)})"
        class={{ called: landmark === callee }}
      />
    {/each}
    <path d="M0 0V-16" transform="rotate({SPREAD * heading})" class="needle" />
  </svg>
  <p class="angles">
    {Math.abs(Math.round(heading))}° {heading < 0 ? 'left' : 'right'}<br />
    {Math.abs(Math.round(elevation))}° {elevation < 0 ? 'down' : 'up'}
  </p>
  <div class="key" role="img" aria-label="{bought.winds} winds" style:--wound={shareOf(bought.isDud ? 0 : heldSteps)}>
    {#each { length: MOST_WINDS + 1 }, winds}
      <span style:width={shareOf(STEPS_A_WIND)}>{winds}</span>
    {/each}
    <span class="red">!</span>
  </div>
</div>
<p class={['prompt', { red: bought.isOverwound }]}>
  {#if heldSteps === 0}
    Hold <span class="chip {device}">{legends[device].launch}</span> to wind
  {:else if bought.isDud}
    The spring slipped
  {:else}
    {bought.isOverwound ? 'Let go now!' : bought.winds === MOST_WINDS ? 'Let go, or dare the red' : 'Keep winding…'}
  {/if}
</p>
{#if callee}
  <p class="call">Called: {callee.name}, ×{knobs.calledShot}</p>
{:else if landmarks.length > 0}
  <p><span class="chip {device}">{legends[device].boost}</span> calls a landmark</p>
{/if}

<style>
  .instruments {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }

  svg {
    width: 4rem;
  }

  .face {
    fill: #2b1a1299;
    stroke: var(--cream);
    stroke-width: 1.2;
  }

  circle {
    fill: var(--gold);
    stroke: var(--shadow);
  }

  .called {
    fill: #ff5a40;
  }

  .needle {
    stroke: var(--cream);
    stroke-linecap: round;
    stroke-width: 2.6;
  }

  .angles {
    width: 4.2rem;
    font-size: 0.9rem;
    line-height: 1.1;
  }

  .key {
    display: flex;
    width: 11.5rem;
    overflow: hidden;
    border: 0.12rem solid var(--cream);
    border-radius: 0.6rem;
    background: linear-gradient(90deg, #e8a010 var(--wound), #2b1a12b3 0);
    line-height: 1.5rem;
    text-align: center;
  }

  .key span {
    border-right: 0.08rem solid #fff4dc80;
  }

  .key .red {
    flex: 1;
    border: 0;
    background: #e02d14a8;
  }

  .prompt {
    font-size: 1.35rem;
    line-height: 1.2;
  }

  .prompt.red {
    color: #ffb09e;
  }

  .call {
    color: var(--gold);
  }
</style>
