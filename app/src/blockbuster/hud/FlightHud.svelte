<script lang="ts">
  import { PARTS } from '../../../../sim/blockbuster/airframe.ts';
  import type { Knobs } from '../../../../sim/blockbuster/config.ts';
  import type { PlaneFrame } from '../../../../sim/blockbuster/frame.ts';

  const SHORT = { leftWing: 'L wing', leftEngine: 'L prop', tail: 'Tail', rightEngine: 'R prop', rightWing: 'R wing' };

  const { plane, knobs }: { plane: PlaneFrame; knobs: Knobs } = $props();
  const top = $derived(Math.max(knobs.planeBoostSpeed, knobs.planeMaxSpeed));
  const lost = $derived(PARTS.filter(({ name }) => plane.lost.includes(name)).map(({ name }) => SHORT[name]));
</script>

<div class="gauge">
  <span class={['mark', { lit: plane.isDiving }]}>Dive</span>
  <p style:--speed="{(100 * plane.speed) / top}%" style:--cap="{(100 * knobs.planeMaxSpeed) / top}%">
    {Math.round(plane.speed)} m/s
  </p>
  <span class={['mark', { lit: plane.isBoosting }]}>Boost {plane.fuelSeconds.toFixed(1)} s</span>
</div>
<p class="parts">
  {#each Object.values(SHORT) as part (part)}
    <svelte:element this={lost.includes(part) ? 's' : 'span'}>{part}</svelte:element>
  {/each}
</p>

<style>
  .gauge,
  .parts {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    font-variant-numeric: tabular-nums;
  }

  .gauge p {
    width: 9.5rem;
    padding-left: 0.5rem;
    border: 0.12rem solid var(--cream);
    border-radius: 0.6rem;
    background:
      linear-gradient(90deg, transparent var(--cap), var(--cream) 0 calc(var(--cap) + 2px), transparent 0),
      linear-gradient(90deg, var(--blue) var(--speed), #2b1a12b3 0);
    line-height: 1.4rem;
  }

  .mark {
    padding: 0 0.4rem;
    border-radius: 0.4rem;
  }

  .lit {
    background: var(--gold);
    color: var(--shadow);
    text-shadow: none;
  }

  .parts {
    gap: 0.8rem;
    padding: 0 0.6rem;
    border-radius: 0.5rem;
    background: #2b1a12a6;
    text-shadow: none;
    font-size: 0.9rem;
  }

  s {
    color: #ff9b85;
    text-decoration-thickness: 0.13em;
  }
</style>
