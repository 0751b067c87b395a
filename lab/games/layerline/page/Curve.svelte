<!-- The campaign's difficulty, a bar a board. -->
<script lang="ts">
  import { max, pointer, scaleBand, scaleLinear } from 'd3';
  import { CAMPAIGN, moduleOf } from '../../../../sim/layerline/campaign.ts';
  import { measure } from '../../../../sim/layerline/measures.ts';
  import { BOARDS_IN_A_MODULE, MODULES } from '../../../../sim/layerline/modules.ts';
  import { puzzleOf } from '../../../../sim/layerline/puzzle.ts';

  const [HEIGHT, LEFT, BOTTOM] = [220, 28, 24];
  const MIN_TITLED_WIDTH = 760;

  const { shown, onpick }: { shown: string | undefined; onpick: (name: string) => void } = $props();
  const bars = CAMPAIGN.map((board) => ({ name: board.name, difficulty: 0, moves: 0, ...measure(puzzleOf(board)) }));
  const y = scaleLinear([0, max(bars, ({ difficulty }) => difficulty) ?? 1], [HEIGHT - BOTTOM, 8]).nice(4);
  let width = $state(600);
  const x = $derived(scaleBand(bars.keys(), [LEFT, width]).paddingInner(0.2));

  function onpointerdown(event: PointerEvent): void {
    const bar = bars[Math.floor((pointer(event, event.currentTarget)[0] - LEFT) / x.step())];
    if (bar) onpick(bar.name);
  }
</script>

<div bind:clientWidth={width} style:height="{HEIGHT}px">
  <svg
    {width}
    height={HEIGHT}
    role="img"
    aria-label="Difficulty by board, from {bars[0].difficulty} to {bars.at(-1)?.difficulty}"
    {onpointerdown}
  >
    {#each y.ticks(4) as tick (tick)}
      <line x1={LEFT} x2={width} y1={y(tick)} y2={y(tick)} />
      <text x={LEFT - 6} y={y(tick)} dy="0.33em" text-anchor="end">{tick}</text>
    {/each}
    {#each bars as { name, difficulty, moves }, at (name)}
      <g fill={name === shown ? 'var(--ink)' : `var(--entrant-${moduleOf(at)})`}>
        <title>{name}: difficulty {difficulty}, {moves} flips</title>
        <rect x={x(at)} y={y(difficulty)} width={x.bandwidth()} height={y(0) - y(difficulty)} opacity="0.4" />
        <rect x={x(at)} y={y(moves)} width={x.bandwidth()} height={y(0) - y(moves)} />
      </g>
    {/each}
    {#each MODULES as { title }, module (title)}
      <text x={x(module * BOARDS_IN_A_MODULE)} y={HEIGHT - 6}>
        {module + 1}
        {width < MIN_TITLED_WIDTH ? '' : title}
      </text>
    {/each}
  </svg>
</div>

<style>
  svg {
    position: absolute;
    cursor: pointer;
  }

  line {
    stroke: var(--line);
  }

  text {
    fill: var(--soft-ink);
    font-size: 12px;
  }
</style>
