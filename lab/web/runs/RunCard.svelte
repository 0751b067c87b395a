<script lang="ts">
  import { rank } from '../../runs/ranking.ts';
  import { runPath, type RunListing } from '../../serve/protocol.ts';
  import Entrant from '../run/Entrant.svelte';
  import ProgressBar from '../run/ProgressBar.svelte';
  import { describeSetup, entrantColour, runTitle } from '../run/standings.ts';
  import StatePill from '../run/StatePill.svelte';
  import Icon from '../shell/Icon.svelte';
  import SweptKnobs from './SweptKnobs.svelte';
  import { counted, formatAge, formatShare, sentence } from '../text/wording.ts';

  const MAX_LEADERS = 4;

  const { run }: { run: RunListing } = $props();
  const { summary } = $derived(run);
  const isLive = $derived(run.state === 'running');
</script>

<a class={['card', { live: isLive }]} href={runPath(run.id)}>
  <div class="about">
    <p class="line note">
      <StatePill state={run.state} />
      {#if run.title !== null}<b>Sweep</b>{/if}
      {#if run.updatedAt && !isLive}<time datetime={run.updatedAt}>{formatAge(run.updatedAt, Date.now())}</time>{/if}
    </p>
    <h2>{runTitle(run)}</h2>
    {#if run.problem}<p class="note">{sentence(run.problem)}</p>{/if}
    {#if summary}
      <p class="note">{[counted(summary.plannedMatches, 'match', 'matches'), ...describeSetup(summary)].join(' · ')}</p>
      {#if run.state !== 'finished'}<ProgressBar {summary} />{/if}
    {/if}
    {#if isLive}<p><span class="button primary"><Icon name="play" size={14} />Watch it live</span></p>{/if}
  </div>
  {#if summary?.kind === 'sweep'}
    <SweptKnobs axes={summary.axes} />
  {:else if summary && summary.matches > 0}
    <ol aria-label="Win rates of the leaders">
      {#each rank(summary.bots).slice(0, MAX_LEADERS) as { entrant, label, winRate } (entrant)}
        <li>
          <Entrant {entrant} {label} />
          <span class="bar"><i style:width="{100 * winRate}%" style:background={entrantColour(entrant)}></i></span>
          <span class="figure note">{formatShare(winRate)} won</span>
        </li>
      {/each}
    </ol>
  {/if}
</a>

<style>
  a {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 360px);
    align-items: center;
    gap: 14px 56px;
    color: inherit;
    text-decoration: none;
    transition: border-color 0.15s;
  }

  a:hover {
    border-color: var(--line-strong);
  }

  a.live {
    border-color: var(--accent);
    box-shadow: 0 0 0 4px var(--accent-wash);
  }

  .about {
    display: grid;
    gap: 6px;
    overflow-wrap: anywhere;
  }

  .line {
    display: flex;
    align-items: center;
    gap: 10px;
  }

  h2 {
    font-size: 1.125rem;
  }

  .button {
    margin-top: 10px;
  }

  li {
    display: grid;
    grid-template-columns: minmax(6.5rem, auto) 1fr 4.7rem;
    align-items: center;
    gap: 10px;
    font-size: 0.875rem;
    line-height: 1.7;
  }

  .figure {
    text-align: right;
  }

  .bar {
    height: 6px;
    border-radius: 3px;
    background: var(--well);
  }

  i {
    display: block;
    height: 100%;
    border-radius: inherit;
  }

  @media (max-width: 720px) {
    a {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
