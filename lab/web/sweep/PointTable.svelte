<script lang="ts">
  import { sort } from 'd3';
  import { listedPoints, type Focus, hasRivals } from '../../sweeps/report/focus.ts';
  import { FAIRNESS_WORDS, TARGET_WORDS, VERDICTS } from '../../sweeps/report/naming.ts';
  import { pointRow } from '../../sweeps/report/tables.ts';
  import type { PointResult } from '../../sweeps/types.ts';
  import Icon from '../shell/Icon.svelte';
  import Panel from '../shell/Panel.svelte';
  import { counted, formatCount } from '../text/wording.ts';
  import VerdictTag from './VerdictTag.svelte';

  const FIRST_ROWS = 12;

  interface Props {
    focus: Focus;
    onchoose: (point: number) => void;
    onopen: (point: number) => void;
  }
  const { focus, onchoose, onopen }: Props = $props();
  const { results, metric } = $derived(focus);
  const hasTargets = $derived(results.targets.length > 0);
  let order = $state<keyof typeof ORDERS>('As planned');
  let showsAll = $state(false);

  const ORDERS = {
    'As planned': () => 0,
    'Lowest first': ({ metrics }: PointResult) => metrics[metric.name]?.mean ?? Infinity,
    'Highest first': ({ metrics }: PointResult) => -(metrics[metric.name]?.mean ?? -Infinity),
    'Targets met first': ({ id, verdict }: PointResult) =>
      id === results.best?.point ? -1 : VERDICTS.indexOf(verdict ?? 'undecided'),
  };
  const points = $derived(sort(listedPoints(results), ORDERS[order]));
  const rows = $derived((showsAll ? points : points.slice(0, FIRST_ROWS)).map((point) => pointRow(focus, point)));
</script>

<Panel title="Points" note="Ranges are 95% intervals. A change in bold is clear: its range leaves out zero.">
  {#snippet tools()}
    <select class="input" aria-label="Order of the points" bind:value={order}>
      {#each Object.keys(ORDERS).slice(0, hasTargets ? undefined : -1) as name (name)}<option>{name}</option>{/each}
    </select>
  {/snippet}
  <table class="rows folding">
    <thead>
      <tr>
        <th scope="col">Point</th>
        <th scope="col">{metric.label}</th>
        <th scope="col">Change</th>
        {#if hasTargets}<th scope="col">Targets</th>{/if}
        {#if hasRivals(focus.point)}<th scope="col">Spawns</th>{/if}
        <th scope="col" class="right">Matches</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as { point, name, isBest, faults, value, change, isClear } (point.id)}
        <tr class={{ chosen: point.id === focus.point.id }}>
          <th scope="row">
            <button aria-pressed={point.id === focus.point.id} onclick={() => onchoose(point.id)}>{name}</button>
            {#if isBest}<small>Best</small>{/if}
            {#each faults as fault (fault)}<small class="fault">{fault}</small>{/each}
          </th>
          <td class="figure" data-label={metric.label}>{value}</td>
          <td class={['figure', isClear ? 'clear' : 'faint']} data-label="Change">{change}</td>
          {#if point.verdict}<td data-label="Targets">
              <VerdictTag verdict={point.verdict} words={TARGET_WORDS} />
            </td>{/if}
          {#if hasRivals(point)}<td data-label="Spawns">
              <VerdictTag verdict={point.fairness} words={FAIRNESS_WORDS} />
            </td>{/if}
          <td class="right" data-label="Matches">
            <button class="open figure" aria-label="Open the matches of {name}" onclick={() => onopen(point.id)}>
              {formatCount(point.matches)}<Icon name="play" size={11} />
            </button>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if points.length > FIRST_ROWS}
    <button class="button more" onclick={() => (showsAll = !showsAll)}>
      {showsAll ? 'Show fewer' : `Show all ${counted(points.length, 'point')}`}
    </button>
  {/if}
</Panel>

<style>
  .chosen {
    background: var(--well);
    box-shadow:
      -8px 0 var(--well),
      8px 0 var(--well);
  }

  th button {
    margin-right: 4px;
    text-align: left;
  }

  th button:hover,
  .open,
  small {
    color: var(--accent);
  }

  small {
    margin-right: 8px;
    font-size: 0.75rem;
    white-space: nowrap;
  }

  .fault {
    color: var(--danger);
  }

  .open {
    display: inline-flex;
    align-items: center;
    gap: 6px;
    font-weight: 600;
  }

  .more {
    width: 100%;
    margin-top: 12px;
  }
</style>
