<!-- The ways out of a fork: each takes the match as far as it has been played. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { formatReplay } from '../../../sim/core/replay/format.ts';
  import { compareHref } from '../compare/address.ts';
  import { downloadReplay } from '../match/download.ts';
  import { keepText, viewerHref } from '../open/sources.ts';
  import Icon from '../shell/Icon.svelte';
  import { forkFileName, type ForkKit } from './kit.ts';
  import type { Take } from './take.ts';

  const { kit, take }: { kit: ForkKit; take: Take } = $props();
  const fileName = $derived(forkFileName(kit.title, take.firstStep));

  async function open(hrefOf: (source: string, steps: number) => string): Promise<void> {
    const replay = take.toReplay();
    await goto(hrefOf(await keepText(formatReplay(replay), fileName), replay.result.steps));
  }
</script>

<button class="button" onclick={() => open((right) => compareHref({ left: kit.source, right }))}> Compare </button>
<button class="button" onclick={() => open(viewerHref)}>Debug</button>
<button class="button" aria-label="Download replay" onclick={() => downloadReplay(take.toReplay(), fileName)}>
  <Icon name="download" /><span class="wide-only">Download replay</span>
</button>
