<!-- The whole match: its rounds, and a lane for each seat with its events and when it was pressing anything. -->
<script lang="ts">
  import type { Moment, Viewing } from '../match/viewing.ts';
  import { deathOf, type Death } from './desk.ts';
  import { activityPath } from './lanes.ts';
  import Mark from './Mark.svelte';
  import { thinOut, type MarkKind } from './marks.ts';

  const MARK_PIXELS = 9;

  interface Props {
    viewing: Viewing;
    moments: readonly Moment[];
    kinds: ReadonlyMap<string, MarkKind>;
    position: number;
    onjump: (step: number) => void;
    onwhy?: (death: Death) => void;
  }
  const { viewing, moments, kinds, position, onjump, onwhy }: Props = $props();
  const { board, roundStarts, config } = $derived(viewing);
  const span = $derived(Math.max(1, viewing.steps));
  let width = $state(0);
  const marked = $derived(thinOut(moments, (MARK_PIXELS * span) / Math.max(1, width)));
  const step = $derived(Math.ceil(position));
  const percentOf = (steps: number): string => `${(100 * steps) / span}%`;
</script>

<div class="overview" style:--seats={config.seats} bind:clientWidth={width}>
  {#each roundStarts as start, round (start)}
    <div class="round" style:left={percentOf(start)} style:width={percentOf((roundStarts[round + 1] ?? span) - start)}>
      {#if roundStarts.length > 1}<span><em>Round</em> {round + 1}</span>{/if}
    </div>
  {/each}
  <svg viewBox="0 -0.5 {span} {config.seats}" preserveAspectRatio="none" aria-hidden="true">
    {#each { length: config.seats }, seat (seat)}
      <path d={activityPath(viewing, seat)} transform="translate(0 {seat})" stroke={board.seats[seat].colour} />
    {/each}
  </svg>
  <input
    type="range"
    aria-label="Step"
    min="0"
    max={viewing.steps}
    bind:value={() => step, onjump}
    onpointerdown={() => onjump(step)}
  />
  <i style:left={percentOf(position)}></i>
  {#each marked as moment (moment)}
    {const kind = $derived(kinds.get(moment.type))}
    {const death = $derived(deathOf(moment))}
    {const style = $derived(`left: ${percentOf(moment.step)}; --lane: ${moment.seats[0] ?? -0.7}`)}
    {#if kind && death && onwhy}
      <button class="mark" {style} title="Step {moment.step}: {moment.text} Why?" onclick={() => onwhy(death)}>
        <Mark {kind} size={13} />
      </button>
    {:else if kind}
      <span class="mark" {style}><Mark {kind} size={11} /></span>
    {/if}
  {/each}
</div>

<style>
  .overview {
    --top: 16px;
    --lanes: 48px;

    position: relative;
    height: calc(var(--top) + var(--lanes));
  }

  .overview > * {
    position: absolute;
  }

  .round {
    inset-block: var(--top) 0;
    container-type: inline-size;
    border-right: 2px solid var(--card);
    border-radius: 6px;
    background: var(--well);
  }

  .round span {
    display: block;
    margin-top: calc(-1 * var(--top));
    padding-left: 5px;
    overflow: hidden;
    color: var(--soft-ink);
    font-size: 0.6875rem;
    line-height: 14px;
    white-space: nowrap;
  }

  em {
    font-style: normal;
  }

  @container (max-width: 56px) {
    em {
      display: none;
    }
  }

  svg {
    top: var(--top);
    width: 100%;
    height: var(--lanes);
    opacity: 0.6;
  }

  path {
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }

  /* The real slider lies unseen over the lanes, half a thumb wider at each end so that it lines up with them. */
  input {
    inset: 0 -8px;
    width: calc(100% + 16px);
    height: 100%;
    border-radius: 8px;
    background: none;
    appearance: none;
    cursor: pointer;
  }

  input:focus-visible {
    outline: none;
  }

  input:focus-visible + i {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }

  input::-webkit-slider-thumb {
    width: 16px;
    height: 64px;
    opacity: 0;
    appearance: none;
  }

  input::-moz-range-thumb {
    width: 16px;
    height: 64px;
    border: 0;
    opacity: 0;
  }

  i {
    inset-block: calc(var(--top) - 3px) -3px;
    width: 2px;
    margin-left: -1px;
    border-radius: 1px;
    background: var(--ink);
    pointer-events: none;
  }

  .mark {
    top: calc(var(--top) + (var(--lane) + 0.5) * var(--lanes) / var(--seats));
    translate: -50% -50%;
  }

  span.mark {
    pointer-events: none;
  }

  button {
    z-index: 1;
    padding: 0 4px;
    border-radius: 6px;
  }

  button:hover {
    scale: 1.35;
  }
</style>
