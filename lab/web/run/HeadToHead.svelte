<script lang="ts">
  import { rank } from '../../runs/ranking.ts';
  import type { RunSummary } from '../../runs/types.ts';
  import { formatShare } from '../text/wording.ts';
  import Entrant from './Entrant.svelte';
  import { scoreOf, tintOf } from './head-to-head.ts';

  interface Props {
    summary: RunSummary;
    /** The entrants that the match list is held to. */
    chosen: readonly number[];
    onchoose: (entrants: readonly number[]) => void;
  }
  const { summary, chosen, onchoose }: Props = $props();
  const ranked = $derived(rank(summary.bots));
</script>

<div>
  <table style:min-width="{ranked.length * 3.6 + 5}rem">
    <thead>
      <tr>
        <td></td>
        {#each ranked as { entrant, label } (entrant)}<th scope="col" title={label}>{label}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each ranked as own (own.entrant)}
        <tr>
          <th scope="row"><Entrant entrant={own.entrant} label={own.label} /></th>
          {#each ranked as rival (rival.entrant)}
            {const { wins, draws, losses } = $derived(summary.headToHead[own.entrant][rival.entrant])}
            {const score = $derived(own === rival ? null : scoreOf({ wins, draws, losses }))}
            {const isChosen = $derived(chosen[0] === own.entrant && chosen[1] === rival.entrant)}
            <td class={{ blank: score === null }}>
              {#if score !== null}
                <button
                  class="figure"
                  style:background={tintOf(score)}
                  aria-pressed={isChosen}
                  aria-label="{own.label} against {rival.label}: {wins} above, {draws} level, {losses} below"
                  title="{wins} above, {draws} level, {losses} below"
                  onclick={() => onchoose(isChosen ? [] : [own.entrant, rival.entrant])}
                >
                  <span>{formatShare(score)}</span>
                  <small>{wins}–{draws}–{losses}</small>
                </button>
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    overflow-x: auto;
  }

  table {
    table-layout: fixed;
    border-collapse: separate;
    border-spacing: 4px;
  }

  th {
    overflow: hidden;
    padding: 0;
    font-size: 0.8125rem;
    font-weight: 550;
    line-height: 1.2;
    text-overflow: ellipsis;
  }

  tbody th {
    text-align: left;
  }

  thead td {
    width: 5.6rem;
  }

  tbody td {
    height: 58px;
    padding: 0;
    border-radius: 9px;
  }

  .blank {
    background: repeating-linear-gradient(135deg, var(--well) 0 2px, transparent 2px 8px);
  }

  button {
    display: block;
    width: 100%;
    height: 58px;
    border-radius: inherit;
    font-weight: 650;
    line-height: 1.3;
    container-type: inline-size;
  }

  button:hover {
    box-shadow: inset 0 0 0 1px var(--ink);
  }

  button[aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px var(--ink);
  }

  small {
    display: block;
    overflow: hidden;
    font-size: 0.68rem;
    font-weight: 400;
    text-overflow: ellipsis;
  }

  @container (max-width: 64px) {
    span {
      font-size: 0.8125rem;
    }

    small {
      display: none;
    }
  }
</style>
