<script lang="ts">
  import Confirm from '../ui/Confirm.svelte';
  import Panel from '../ui/Panel.svelte';
  import Screen from '../ui/Screen.svelte';
  import { equippedOutfit } from '../save/save.ts';
  import ChuggerView from '../shell/ChuggerView.svelte';
  import { shareReplay, watchReplay } from './actions.ts';
  import type { ReplaySession } from './replay-session.ts';
  import ReplayCard from './ReplayCard.svelte';
  import ReplayPlayer from './ReplayPlayer.svelte';
  import { MOST_REPLAYS, replayShelf } from './shelf.ts';
  import { t } from './strings.ts';

  let replays = $state.raw(replayShelf.list());
  let watched = $state.raw<ReplaySession | null>(null);
  let doomedId = $state<string | null>(null);

  function remove(): void {
    replayShelf.remove(doomedId!);
    [replays, doomedId] = [replayShelf.list(), null];
  }
</script>

<!-- The list stays mounted under the player, and so keeps its scroll. -->
<div hidden={watched !== null}>
  <Screen title={t.replays}>
    {#if replays.length === 0}
      <div class="empty">
        <div><ChuggerView outfit={equippedOutfit()} /></div>
        <Panel title={t.none}><p>{t.noneAdvice(MOST_REPLAYS)}</p></Panel>
      </div>
    {:else}
      <ul>
        {#each replays as kept (kept.id)}
          <ReplayCard
            {kept}
            onwatch={() => (watched = watchReplay(kept))}
            onshare={() => shareReplay(kept)}
            onremove={() => (doomedId = kept.id)}
          />
        {/each}
      </ul>
    {/if}
  </Screen>
</div>
{#if watched !== null}<ReplayPlayer session={watched} onclose={() => (watched = null)} />{/if}
{#if doomedId !== null}
  <Confirm title={t.removeTitle} confirmLabel={t.remove} onconfirm={remove} oncancel={() => (doomedId = null)} />
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
  }

  .empty {
    margin-block: auto;
    padding-bottom: 3rem;
  }

  .empty div {
    height: 11rem;
    margin-bottom: 0.75rem;
  }
</style>
