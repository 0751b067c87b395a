<script lang="ts">
  import { page } from '$app/state';
  import { seasonPath, type SeasonView } from '../../../../season/types.ts';
  import { call } from '../../../client/api.ts';
  import { live } from '../../../client/live.svelte.ts';
  import StatePill from '../../../run/StatePill.svelte';
  import { describeSeason, stateOf, titleOf } from '../../../season/standing.ts';
  import Tables from '../../../season/Tables.svelte';
  import Blank from '../../../shell/Blank.svelte';
  import Loaded from '../../../shell/Loaded.svelte';
  import Notice from '../../../shell/Notice.svelte';
  import PageHead from '../../../shell/PageHead.svelte';
  import { sentence } from '../../../text/wording.ts';

  const id = page.params.id ?? '';
  const detail = live(() => ({ load: () => call<SeasonView>(seasonPath(id)), refreshMs: () => 3000 }));
</script>

<svelte:head><title>Season · Fizzlab</title></svelte:head>

<Loaded reading={detail.reading} what="season">
  {#snippet children(view)}
    {const { season, problem } = $derived(view)}
    {const state = $derived(stateOf(view))}
    <PageHead title={titleOf(view)}>
      <span role="status"><StatePill {state} /></span>
      {#if season}{id} · {describeSeason(season)}{/if}
    </PageHead>
    {#if season === null}
      <Blank title="This season cannot be shown" isSpilt>{sentence(problem ?? '')}</Blank>
    {:else}
      {#if state === 'interrupted'}
        <Notice tone="caution">This season was stopped. Run its command again to go on.</Notice>
      {:else if state === 'running'}
        <p class="note">Each table appears when its last match is played.</p>
      {:else if season.divisions.length === 0}
        <Notice tone="caution">Fewer than two bots are in the league, so no division was played.</Notice>
      {/if}
      <Tables {id} {season} />
    {/if}
  {/snippet}
</Loaded>

<style>
  span {
    margin-right: 6px;
  }
</style>
