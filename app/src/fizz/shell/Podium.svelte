<!-- A Chugger on a bottle cap, as large as fits its parent, which must be positioned. -->
<script lang="ts">
  import type { Outfit } from '../../../../sim/fizz/wardrobe.ts';
  import Rays from '../ui/Rays.svelte';
  import ChuggerView from './ChuggerView.svelte';

  const { outfit, seat, state, label }: { outfit: Outfit; seat?: number; state: 'idle' | 'victory'; label?: string } =
    $props();

  const CRIMPS = 11;
  /** Where the crimps meet, round the near half of the cap's rim. */
  const rim = Array.from({ length: CRIMPS + 1 }, (_, index) => {
    const angle = (Math.PI * index) / CRIMPS;
    return { x: Math.cos(angle), y: Math.sin(angle) };
  });
  const skirt = rim
    .map(({ x, y }, index) => `${index === 0 ? 'L' : 'A8 6 0 0 1 '}${60 + 56 * x} ${26 + 14 * y}`)
    .join('');
  const creases = rim
    .slice(1, -1)
    .map(({ x, y }) => `M${60 + 51 * x} ${17 + 13 * y}L${60 + 56 * x} ${26 + 14 * y}`)
    .join('');
</script>

<span class="room">
  <span class="podium">
    <Rays />
    <svg viewBox="0 0 120 48" aria-hidden="true">
      <ellipse cx="60" cy="32" rx="60" ry="16" fill="#140a1e47" stroke="none" />
      <path d="M110 15{skirt}L10 15Z" fill="#c5d3d8" />
      <path d={creases} stroke="#7c929c" stroke-width="1.6" />
      <ellipse cx="60" cy="15" rx="50" ry="13" fill="#e8352b" />
      <ellipse cx="60" cy="15" rx="41" ry="9.5" fill="none" stroke="#fff4dc" stroke-width="1.6" />
      <ellipse cx="60" cy="15" rx="25" ry="5.5" fill="#140a1e47" stroke="none" />
    </svg>
    {#key `${outfit.chugger} ${outfit.skin} ${state}`}
      <span class="chugger"><ChuggerView {outfit} {seat} {state} {label} /></span>
    {/key}
  </span>
</span>

<style>
  .room {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    container-type: size;
  }

  .podium {
    --side: min(100cqw, 100cqh, 27rem);
    --rays-size: calc(var(--side) * 2);
    position: relative;
    width: var(--side);
    height: var(--side);
  }

  svg {
    position: absolute;
    bottom: 0;
    left: 15%;
    width: 70%;
    stroke: var(--ink);
    stroke-width: 2.6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .chugger {
    position: absolute;
    inset: -14% 0 10%;
    transform-origin: 50% 92%;
    pointer-events: none;
    animation: pop-in 0.35s var(--spring);
  }
</style>
