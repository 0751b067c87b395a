<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { Figure } from '../../sweeps/charts/figures.ts';
  import { formatSvgFile } from '../../sweeps/charts/svg.ts';
  import type { Focus } from '../../sweeps/report/focus.ts';
  import { stemOf } from '../../sweeps/report/naming.ts';
  import { download } from '../match/download.ts';
  import Icon from '../shell/Icon.svelte';
  import Chart from './Chart.svelte';

  interface Props extends Pick<ComponentProps<typeof Chart>, 'onchoose' | 'onopen'> {
    figure: Figure;
    focus: Focus;
  }
  const { figure, focus, onchoose, onopen }: Props = $props();
  const id = $props.id();
  let width = $state(0);
  const drawing = $derived(width > 0 ? figure.draw(width) : undefined);

  function save(): void {
    const file = new Blob([formatSvgFile(figure, focus)], { type: 'image/svg+xml' });
    download(file, `${stemOf(focus.results)}-${figure.name}.svg`);
  }
</script>

<section class={['card', { wide: figure.isWide }]} aria-labelledby={id}>
  <header>
    <h3 {id}>{drawing?.title}</h3>
    <button aria-label="Save as SVG: {drawing?.title}" onclick={save}><Icon name="download" size={14} />SVG</button>
    <p class="note">{drawing?.note}</p>
  </header>
  <Chart {drawing} bind:width {onchoose} {onopen} />
</section>

<style>
  section {
    display: grid;
    grid-row: span 2;
    grid-template: subgrid / minmax(0, 1fr);
    gap: 12px;
  }

  .wide {
    grid-column: 1 / -1;
  }

  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-content: start;
    align-items: start;
    column-gap: 12px;
    overflow-wrap: anywhere;
  }

  h3 {
    font-size: 1rem;
    font-weight: 650;
    letter-spacing: -0.01em;
  }

  p {
    grid-column: 1 / -1;
  }

  button {
    display: flex;
    align-items: center;
    gap: 4px;
    margin: -3px -8px;
    padding: 6px 8px;
    border-radius: 8px;
    color: var(--soft-ink);
    font-size: 0.75rem;
    font-weight: 600;
  }

  button:hover {
    background: var(--well);
    color: var(--ink);
  }
</style>
