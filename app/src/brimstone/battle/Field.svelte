<!-- The arena's picture, with a button over each tile and pad. -->
<script lang="ts">
  import { padOf, pointOf, TILES } from '../../../../sim/brimstone/grid.ts';
  import { Pen } from '../../../art/core/pen.ts';
  import { ARENA_SIZE, drawArena } from '../../../boards/brimstone/arena.ts';
  import Canvas, { type CanvasFrame } from '../../core/ui/Canvas.svelte';
  import { placeLabel } from './captions.ts';
  import { FOE, PLAYER, type Moment } from './duel.ts';
  import { forecastOf } from './forecast.ts';
  import { paintMarks, restage } from './marks.ts';
  import { offersOf, type Plan } from './plan.ts';

  const IN_READING_ORDER = [padOf(FOE), ...Array(TILES).keys(), padOf(PLAYER)];

  interface Props {
    moment: Moment;
    plan: Plan;
    isOwnTurn: boolean;
    blend: number;
    ontap: (place: number) => void;
  }
  const { moment, plan, isOwnTurn, blend, ontap }: Props = $props();
  const { battle } = $derived(moment.view);
  const offers = $derived(isOwnTurn ? offersOf(battle, plan) : new Map<number, number>());
  const planned = $derived(forecastOf(battle, plan.play));

  function draw(surface: CanvasRenderingContext2D, { width, pixelRatio }: CanvasFrame): void {
    const pen = new Pen(surface);
    pen.scale(width / ARENA_SIZE.width);
    drawArena(pen, {
      ...moment,
      rules: battle.rules,
      pixelsPerTile: (width * pixelRatio) / ARENA_SIZE.width,
      blend,
      hidesDice: isOwnTurn,
      underlay: () => paintMarks(pen, battle, plan, offers),
      restage: (poses) => restage(battle, plan, poses),
    });
  }
</script>

<div role="group" aria-label="Arena">
  <Canvas {draw} />
  {#each IN_READING_ORDER as place (place)}
    {const [x, y] = pointOf(place)}
    {const strikes = $derived([...planned, ...forecastOf(battle, offers.get(place) ?? null).slice(0, 1)])}
    {const strike = $derived(strikes.find((one) => one.place === place))}
    <button
      aria-label={placeLabel(battle, place, offers.get(place))}
      style:left="{25 * (place < TILES ? x : 1)}%"
      style:top="{12.5 * (y + 1)}%"
      style:width="{place < TILES ? 25 : 50}%"
      onclick={() => ontap(place)}
    >
      {#if strike}<b class={{ planned: planned.includes(strike) }}>{strike.percent}%</b>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    position: relative;
  }

  button {
    position: absolute;
    height: 12.5%;
    min-width: 0;
    min-height: 0;
    border-radius: 0.5rem;
  }

  b {
    position: absolute;
    top: 0;
    left: 0;
    padding: 0.1em 0.3em 0;
    border: 1px solid #ffb3ab;
    border-radius: 0.5em;
    background: #a81f1c;
    color: white;
    font-size: 0.78rem;
    line-height: 1.05;
  }

  .planned {
    border-color: white;
    background: var(--sulphur);
    color: #23150a;
  }
</style>
