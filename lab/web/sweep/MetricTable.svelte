<!-- All that was measured at the chosen point. -->
<script lang="ts">
  import { groups } from 'd3';
  import { isBaseline, type Focus } from '../../sweeps/report/focus.ts';
  import { metricRows } from '../../sweeps/report/tables.ts';
  import Panel from '../shell/Panel.svelte';

  const { focus, onchoose }: { focus: Focus; onchoose: (metric: string) => void } = $props();
  const isCompared = $derived(!isBaseline(focus.point));
</script>

<Panel title="Every metric" note="Choose one to chart it.">
  <table class="rows folding">
    <thead>
      <tr>
        <th scope="col">Metric</th>
        <th scope="col">Here</th>
        {#if isCompared}<th scope="col">Baseline</th><th scope="col">Change</th>{/if}
      </tr>
    </thead>
    {#each groups(metricRows(focus), ({ metric }) => metric.group) as [group, rows] (group)}
      <tbody aria-label={group}>
        {#each rows as { metric, value, baseline, change, isClear } (metric.name)}
          <tr>
            <th scope="row">
              <button aria-pressed={metric.name === focus.metric.name} onclick={() => onchoose(metric.name)}>
                {metric.label}
              </button>
              <p class="note">{metric.meaning}</p>
            </th>
            <td class="figure" data-label="Here">{value}</td>
            {#if isCompared}
              <td class="figure faint" data-label="Baseline">{baseline}</td>
              <td class={['figure', isClear ? 'clear' : 'faint']} data-label="Change">{change}</td>
            {/if}
          </tr>
        {/each}
      </tbody>
    {/each}
  </table>
</Panel>

<style>
  button {
    text-align: left;
  }

  button:hover,
  [aria-pressed='true'] {
    color: var(--accent);
  }

  p {
    font-size: 0.75rem;
    font-weight: 400;
  }

  tbody + tbody {
    border-top: 2px solid var(--line);
  }
</style>
