<!-- What the results should be, and how surely they should be known. -->
<script lang="ts">
  import type { MetricInfo } from '../../../../sim/core/survey.ts';
  import type { Problems } from '../../form/draft.ts';
  import Panel from '../../shell/Panel.svelte';
  import MetricOptions from '../MetricOptions.svelte';
  import Amount from './Amount.svelte';
  import type { SweepDraft } from './draft.ts';
  import Rows from './Rows.svelte';

  const UNITS = { seconds: 's', ticks: 'ticks', share: '%', count: '' };

  let {
    metrics,
    draft = $bindable(),
    problems,
  }: { metrics: readonly MetricInfo[]; draft: SweepDraft; problems: Problems } = $props();
  const unitOf = (metric: string): string => UNITS[metrics.find(({ name }) => name === metric)?.unit ?? 'count'];
</script>

<Panel title="Targets" note="Each point is marked met, missed or undecided.">
  <Rows
    noun="target"
    make={() => ({ metric: metrics[0].name, min: '', max: '', eachMap: false })}
    problemOf={(row) => problems[`targets:${row}`]}
    bind:rows={draft.targets}
  >
    {#snippet children(row, isInvalid)}
      {const unit = $derived(unitOf(draft.targets[row].metric))}
      <select class="input" aria-label="Metric" bind:value={draft.targets[row].metric}>
        <MetricOptions {metrics} />
      </select>
      <Amount label="At least" {unit} {isInvalid} bind:value={draft.targets[row].min} />
      <Amount label="at most" {unit} {isInvalid} bind:value={draft.targets[row].max} />
      <label class="note"><input type="checkbox" bind:checked={draft.targets[row].eachMap} />on each map</label>
    {/snippet}
  </Rows>
</Panel>

<Panel title="Precision" note="Stops as soon as every point's 95% interval is this narrow.">
  <Rows
    noun="precision"
    make={() => ({ metric: metrics[0].name, within: '1' })}
    problemOf={(row) => problems[`precision:${row}`]}
    bind:rows={draft.precision}
  >
    {#snippet children(row, isInvalid)}
      <select class="input" aria-label="Metric" bind:value={draft.precision[row].metric}>
        <MetricOptions {metrics} />
      </select>
      <Amount
        label="Within ±"
        unit={unitOf(draft.precision[row].metric)}
        {isInvalid}
        bind:value={draft.precision[row].within}
      />
    {/snippet}
  </Rows>
</Panel>

<style>
  select {
    flex: 1 1 14rem;
    width: 14rem;
    font-weight: 600;
  }

  label {
    display: flex;
    align-items: center;
    gap: 6px;
    margin-left: 4px;
  }
</style>
