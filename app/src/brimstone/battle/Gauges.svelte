<!-- Beside the arena: each side's clock and cards, and the last roll. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { BrimstoneFrame } from '../../../../sim/brimstone/frame.ts';
  import type { LogLine } from '../../../../sim/brimstone/log.ts';
  import { paintDie } from '../../../art/brimstone/tokens.ts';
  import { Pen } from '../../../art/core/pen.ts';
  import { place } from '../../../art/core/shapes.ts';
  import { formatClock } from '../../../boards/brimstone/clock.ts';
  import Canvas from '../../core/ui/Canvas.svelte';
  import { FOE, PLAYER } from './duel.ts';

  const LOW_MS = 30_000;

  interface Props {
    frame: BrimstoneFrame;
    log: readonly LogLine[];
    thoughtMs: number;
    children: Snippet;
  }
  const { frame, log, thoughtMs, children }: Props = $props();
  const roll = $derived(log.findLast(({ event }) => event.roll)?.event.roll);
</script>

{#snippet side(seat: number)}
  {const { clockMs, hand, deck } = $derived(frame.sides[seat])}
  {const leftMs = $derived(Math.max(0, clockMs - (seat === PLAYER ? thoughtMs : 0)))}
  <p>
    <span class="unseen">{seat === PLAYER ? 'Your clock' : "The foe's clock"}</span>
    <b class={{ low: leftMs < LOW_MS }} style:color="var(--side-{seat})">{formatClock(leftMs)}</b>
    <small>Hand {hand.length}</small><small>Deck {deck.length}</small>
  </p>
{/snippet}

<div>
  {@render side(FOE)}
  <p class="roll">
    {#if roll}
      {const isHit = $derived(roll.die >= roll.needs)}
      <span class="die">
        <Canvas
          label="Last roll: {roll.die}"
          draw={(surface, { width }) =>
            place(new Pen(surface), width / 2, width / 2, 0.88 * width, 0, (pen) => paintDie(pen, roll.die, isHit))}
        />
      </span>
      <small>{isHit ? 'Hit' : 'Miss'}</small><small>needs {roll.needs}</small>
    {/if}
  </p>
  {@render children()}
  {@render side(PLAYER)}
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 6px;
  }

  p {
    display: grid;
    place-content: center;
    justify-items: center;
    white-space: nowrap;
  }

  b {
    font-size: 1.15rem;
    font-variant-numeric: tabular-nums;
  }

  .low {
    animation: warn 0.5s infinite alternate;
  }

  small {
    color: var(--ash);
    font-size: 0.75rem;
    line-height: 1.1;
  }

  .roll {
    flex: 1;
  }

  .die {
    width: 2.8rem;
    height: 2.8rem;
  }

  @keyframes warn {
    to {
      scale: 1.2;
    }
  }
</style>
