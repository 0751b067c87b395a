<script lang="ts">
  import { page } from '$app/state';
  import { runPath } from '../../../../../../serve/protocol.ts';
  import { fetchReplay } from '../../../../../client/api.ts';
  import { live } from '../../../../../client/live.svelte.ts';
  import { downloadReplay } from '../../../../../match/download.ts';
  import Viewer from '../../../../../match/Viewer.svelte';
  import { Viewing } from '../../../../../match/viewing.ts';
  import Icon from '../../../../../shell/Icon.svelte';
  import Loaded from '../../../../../shell/Loaded.svelte';
  import PageHead from '../../../../../shell/PageHead.svelte';
  import { lineUp } from '../../../../../text/wording.ts';

  const id = page.params.id ?? '';
  const index = Number(page.params.index);
  const match = live(() => ({ load: async () => Viewing.open(await fetchReplay(id, index)) }));
</script>

<svelte:head><title>Match · Fizzlab</title></svelte:head>

<Loaded reading={match.reading} what="match">
  {#snippet children(viewing)}
    {const { replay, config } = $derived(viewing)}
    <PageHead title={lineUp(replay.players)}>
      Match {index} · {config.map.name} · seed “{replay.seed}”
      {#snippet actions()}
        <a class="button" href={runPath(id)}><Icon name="left" />Standings</a>
        <button class="button" onclick={() => downloadReplay(replay, `${id}-match-${index}.json`)}>
          <Icon name="download" />Download replay
        </button>
      {/snippet}
    </PageHead>
    <Viewer {viewing} />
  {/snippet}
</Loaded>
