<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../ui/Icon.svelte';
  import { nameOf, type Company } from './names.ts';
  import Portrait from './Portrait.svelte';
  import type { MatchSummary } from './session.ts';
  import { t } from './strings.ts';

  interface Props {
    company: Company;
    summary: MatchSummary;
    seatNote?: Snippet<[number]>;
  }
  const { company, summary, seatNote }: Props = $props();
  const SHORT_NAME = 7;
  const COLUMNS = ['roundsWon', 'rivalsPopped', 'blocksBlasted', 'pickups'] as const;
  const seats = $derived(
    [...company.roster.keys()].sort(
      (a, b) => summary.places[a] - summary.places[b] || summary.tallies[b].roundsWon - summary.tallies[a].roundsWon,
    ),
  );
</script>

<div class="card">
  <table aria-label={t.standings}>
    <thead>
      <tr>
        <th scope="col" class="who">{t.standings}</th>
        {#each COLUMNS as column (column)}<th scope="col">{t.tallies[column]}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each seats as seat (seat)}
        {const { outfit, bot } = $derived(company.roster[seat])}
        {const name = $derived(nameOf(company, seat))}
        <tr class={{ you: seat === company.you }}>
          <th scope="row" class="who">
            <div>
              <span class={['place', { first: seat === summary.winner }]}>
                {summary.winner === null ? '–' : summary.places[seat]}
              </span>
              <Portrait {outfit} {seat} mood={seat === summary.winner ? 'happy' : 'calm'} />
              <b class={{ long: name.length > SHORT_NAME }}>{name}</b>
              {#if bot !== null}<Icon name="bot" label={t.bot} />{/if}
              {@render seatNote?.(seat)}
            </div>
          </th>
          {#each COLUMNS as column (column)}<td class="figures">{summary.tallies[seat][column]}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .card {
    flex: none;
    padding-bottom: 0.3rem;
    overflow: hidden;
    border: var(--line);
    border-radius: 1.25rem;
    background: var(--cream);
    box-shadow:
      inset 0 -0.3rem 0 var(--cream-deep),
      0 0.25rem 0 #2e1a1459;
    color: var(--ink);
  }

  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }

  thead th {
    width: 2.45rem;
    height: 1.75rem;
    padding: 0;
    border-bottom: var(--line);
    background: var(--teal);
    color: #fff;
    font: 400 0.72rem var(--display);
  }

  thead .who {
    width: auto;
    padding-left: 0.7rem;
    font-size: 1rem;
    text-align: left;
  }

  tbody tr + tr {
    border-top: 0.125rem solid var(--cream-deep);
  }

  .you {
    background: #ffe49a;
  }

  tbody .who {
    padding: 0 0 0 0.35rem;
  }

  .who div {
    --size: 2.1rem;
    display: flex;
    align-items: center;
    gap: 0.3rem;
    min-height: var(--standing-height, 2.75rem);
  }

  .place {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.4rem;
    height: 1.4rem;
    font: 400 1.05rem / 1 var(--display);
  }

  .first {
    border: 0.125rem solid var(--ink);
    border-radius: 50%;
    background: var(--sun);
  }

  b {
    margin-left: 0.15rem;
    font: 400 1.05rem / 1 var(--display);
    overflow-wrap: anywhere;
  }

  .long {
    font-size: 0.82rem;
  }

  td {
    color: var(--ink-soft);
    font-size: 1.05rem;
    text-align: center;
  }

  td:first-of-type {
    color: var(--ink);
    font-size: 1.35rem;
  }
</style>
