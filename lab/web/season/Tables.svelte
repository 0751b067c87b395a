<script lang="ts">
  import { matchPath, nestedRunId, runPath } from '../../serve/protocol.ts';
  import { POINTS, type Season, type Stage } from '../../season/types.ts';
  import { describeEntry, describePlayOff } from '../../season/wording.ts';
  import { broadcastHref } from '../broadcast/show.ts';
  import { runSource } from '../open/sources.ts';
  import Icon from '../shell/Icon.svelte';
  import Panel from '../shell/Panel.svelte';
  import DivisionTable from './DivisionTable.svelte';

  const { id, season }: { id: string; season: Season } = $props();
  const runOf = ({ run }: Stage): string => nestedRunId(id, run);
</script>

{#snippet leftOut(stage: Stage)}
  {#each stage.leftOut as { match, name, message } (match)}
    <p class="note left-out">
      <a href={matchPath(runOf(stage), match)}>Match {match}</a> is left out, for a fault of {name}'s machine: {message}
    </p>
  {/each}
{/snippet}

{#each season.divisions as division, at (division.run)}
  <Panel
    title="Division {at + 1}"
    note={at === 0
      ? `${POINTS.win} points for a win and ${POINTS.draw} for a draw. Ties go by head-to-head, then by ${season.scoreName}.`
      : undefined}
  >
    {#snippet tools()}
      <div class="tools">
        <a class="button" href={runPath(runOf(division))}>All matches</a>
        <a class="button primary" href={broadcastHref(runSource(runOf(division), division.topMatch))}>
          <Icon name="play" size={14} />Watch the top two
        </a>
      </div>
    {/snippet}
    <DivisionTable {season} division={at} />
    {@render leftOut(division)}
  </Panel>
  {#each season.playOffs.filter((one) => one.division === at) as playOff (playOff.run)}
    <div class="card">
      <p>{describePlayOff(playOff)} <a href={runPath(runOf(playOff))}>Its matches</a></p>
      {@render leftOut(playOff)}
    </div>
  {/each}
{/each}

{#if season.entries.length > 0}
  <Panel
    title="The gate"
    note="A newcomer joins the league by winning more matches against {season.gatekeeper} than it loses."
  >
    <ul>
      {#each season.entries as entry (entry.name)}
        <li class={{ out: !entry.isAdmitted }}>
          <Icon name={entry.isAdmitted ? 'check' : 'close'} />
          {#if entry.stage}<a href={runPath(runOf(entry.stage))}>{entry.name}</a>{:else}<b>{entry.name}</b>{/if}
          <span>{describeEntry(entry)}</span>
        </li>
      {/each}
    </ul>
  </Panel>
{/if}

<Panel title="Rules" note="They and every bot were frozen when the season began.">
  <p>Version {season.rulesVersion}, on {season.configs.map(({ map }) => map.name).join(', ')}.</p>
  {#each season.changes as change (change)}<p><b>New this season:</b> {change}</p>{/each}
  <details>
    <summary class="note">Every knob</summary>
    <p class="note">
      {Object.entries(season.configs[0].knobs)
        .map(([name, value]) => `${name} ${value}`)
        .join(' · ')}
    </p>
  </details>
</Panel>

<style>
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }

  p,
  li {
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }

  .left-out,
  details {
    margin-top: 8px;
  }

  summary {
    cursor: pointer;
  }

  ul {
    display: grid;
    grid-template-columns: auto fit-content(30%) minmax(0, 1fr);
    gap: 6px 12px;
  }

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    color: var(--accent);
  }

  li :global(svg) {
    margin-top: 3px;
  }

  li :is(a, b) {
    color: var(--ink);
    font-weight: 620;
  }

  .out {
    color: var(--danger);
  }

  span {
    color: var(--soft-ink);
  }
</style>
