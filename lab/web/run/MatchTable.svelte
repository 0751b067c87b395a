<script lang="ts">
  import type { MatchPage } from '../../runs/types.ts';
  import { matchPath } from '../../serve/protocol.ts';
  import Icon from '../shell/Icon.svelte';
  import { formatCount } from '../text/wording.ts';
  import Entrant from './Entrant.svelte';
  import { formatScore, pageCount } from './match-filter.ts';

  interface Props {
    runId: string;
    labels: readonly string[];
    listed: MatchPage;
    page: number;
    onpage: (page: number) => void;
  }
  const { runId, labels, listed, page, onpage }: Props = $props();
  const lastPage = $derived(pageCount(listed.total));
  const { matches, offset, total } = $derived(listed);
</script>

<table class="rows">
  <thead>
    <tr>
      <th scope="col">No.</th>
      <th scope="col">Bots by seat</th>
      <th scope="col">Score</th>
      <th scope="col" class="wide-only">Map</th>
      <th scope="col" class="right wide-only">Steps</th>
      <th scope="col"><span class="unseen">Replay</span></th>
    </tr>
  </thead>
  <tbody>
    {#each matches as match (match.index)}
      <tr>
        <td class="figure note">{match.index}</td>
        <td>
          <div class="seats">
            {#each match.entrants as entrant, seat (seat)}
              <span class={{ winner: seat === match.winner }}>
                <Entrant {entrant} label={labels[entrant]} />
                {#if seat === match.winner}<span class="unseen">(won)</span>{/if}
              </span>
            {/each}
            {#if match.faults.length > 0}<span class="fault">Fault</span>{/if}
          </div>
        </td>
        <td class="figure">
          {formatScore(match)}
          {#if match.winner === null}<span class="note">draw</span>{/if}
        </td>
        <td class="wide-only note">{match.mapName}</td>
        <td class="right figure note wide-only">{formatCount(match.steps)}</td>
        <td class="right">
          <a href={matchPath(runId, match.index)} aria-label="Watch match {match.index}">
            <Icon name="play" size={12} /><span class="wide-only">Watch</span>
          </a>
        </td>
      </tr>
    {:else}
      <tr>
        <td class="none note" colspan="6">
          {total === 0 ? 'No match fits these filters yet.' : 'Past the last page.'}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

{#snippet turn(icon: 'first' | 'left' | 'right' | 'last', label: string, to: number)}
  <button class="button square" aria-label={label} aria-disabled={to === page} onclick={() => onpage(to)}>
    <Icon name={icon} />
  </button>
{/snippet}

<nav aria-label="Pages of matches">
  <p class="note figure">
    {#if matches.length > 0}{formatCount(offset + 1)}–{formatCount(offset + matches.length)} of {formatCount(
        total,
      )}{/if}
  </p>
  {@render turn('first', 'First page', 1)}
  {@render turn('left', 'Previous page', Math.min(lastPage, Math.max(1, page - 1)))}
  {@render turn('right', 'Next page', Math.min(lastPage, page + 1))}
  {@render turn('last', 'Last page', lastPage)}
</nav>

<style>
  table {
    font-size: 0.875rem;
  }

  tbody tr {
    position: relative;
  }

  tbody tr:has(a):hover {
    background: var(--well);
    box-shadow: 0 0 0 1px var(--well);
  }

  .seats {
    display: flex;
    flex-wrap: wrap;
    gap: 0 14px;
    color: var(--soft-ink);
  }

  .winner {
    color: var(--ink);
    font-weight: 650;
  }

  .fault {
    color: var(--danger);
  }

  a {
    display: inline-flex;
    align-items: center;
    gap: 5px;
    font-weight: 600;
    text-decoration: none;
  }

  /* The whole row is the link. */
  a::after {
    content: '';
    position: absolute;
    inset: 0;
  }

  table .none {
    padding-block: 36px;
    text-align: center;
  }

  nav {
    display: flex;
    align-items: center;
    gap: 6px;
    padding-top: 14px;
    border-top: 1px solid var(--line);
  }

  nav p {
    flex: 1;
  }
</style>
