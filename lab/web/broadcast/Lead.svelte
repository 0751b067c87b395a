<!-- The lead so far, which is also the scrubber. Without spoilers it shows nothing beyond the playhead. -->
<script lang="ts">
  import type { Show } from './show.ts';

  const HEIGHT = 2.2;

  interface Props {
    show: Show;
    step: number;
    hidesAhead: boolean;
    onseek: (step: number) => void;
  }
  const { show, step, hidesAhead, onseek }: Props = $props();
  const { leads, swings, longest, viewing } = $derived(show);
  const known = $derived(hidesAhead ? leads.slice(0, step + 1) : leads);
  const outline = $derived(known.map((lead, at) => `${at},${(-lead).toFixed(3)}`).join(' '));
  const area = (side: number): string =>
    `0,0 ${known.map((lead, at) => `${at},${lead * side > 0 ? (-lead).toFixed(3) : 0}`).join(' ')} ${known.length - 1},0`;
</script>

<div>
  <svg viewBox="0 {-HEIGHT / 2} {longest} {HEIGHT}" preserveAspectRatio="none" aria-hidden="true">
    {#each swings.filter(({ to }) => to < known.length) as { from, to } (from)}
      <rect class="swing" x={from} y={-HEIGHT / 2} width={to - from} height={HEIGHT} />
    {/each}
    <line x2={longest} />
    {#each [1, -1] as side, seat (seat)}<polygon points={area(side)} fill={viewing.board.seats[seat].colour} />{/each}
    <polyline points={outline} />
  </svg>
  <span>Lead</span>
  <i style:left="{(100 * step) / longest}%"></i>
  <input type="range" aria-label="Step" min="0" max={longest} bind:value={() => step, onseek} />
</div>

<style>
  div {
    position: relative;
    height: 52px;
    border-radius: 8px;
    background: var(--card);
  }

  div:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }

  svg,
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  input {
    opacity: 0;
    appearance: none;
    cursor: pointer;
  }

  input::-webkit-slider-thumb {
    width: 1px;
    appearance: none;
  }

  line,
  polyline {
    fill: none;
    stroke: var(--line-strong);
    vector-effect: non-scaling-stroke;
  }

  polyline {
    stroke: var(--ink);
    stroke-width: 1.25;
  }

  .swing {
    fill: var(--ink);
    opacity: 0.13;
  }

  span {
    position: absolute;
    inset: 2px auto auto 8px;
    color: var(--soft-ink);
    font-size: 0.6875rem;
  }

  i {
    position: absolute;
    inset-block: -2px;
    width: 2px;
    margin-left: -1px;
    border-radius: 1px;
    background: var(--ink);
  }
</style>
