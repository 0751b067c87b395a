<!-- The server's replays of the player's matches, also of those that they did not see to the end. -->
<script lang="ts">
  import type { ReplayEntry } from '../../../../../server/protocol/http.ts';
  import { language } from '../../../core/text/language.ts';
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Screen from '../../ui/Screen.svelte';
  import { toast } from '../../ui/toast.ts';
  import { shareReplay, watchReplay } from '../../replays/actions.ts';
  import type { ReplaySession } from '../../replays/replay-session.ts';
  import ReplayPlayer from '../../replays/ReplayPlayer.svelte';
  import { replayShelf, type KeptReplay } from '../../replays/shelf.ts';
  import { t as replayWords } from '../../replays/strings.ts';
  import { equippedOutfit } from '../../save/save.ts';
  import { mapName } from '../../shell/names.ts';
  import MapTile from '../MapTile.svelte';
  import Notice from '../Notice.svelte';
  import { network, online } from '../service.ts';
  import { t } from '../strings/hub.ts';
  import { reasons } from '../strings/reasons.ts';
  import { t as roomWords } from '../strings/room.ts';
  import { rosterOf } from './past-matches.ts';

  const WHEN = { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' } as const;
  const id = $props.id();
  let entries = $state.raw(network.listReplays());
  let watched = $state.raw<ReplaySession | null>(null);

  /** One that is on the shelf already is taken from there, where it has its outfits. */
  async function use(entry: ReplayEntry, act: (kept: KeptReplay) => void): Promise<void> {
    const text = await network.fetchReplay(entry.id);
    if (text === null) return toast(roomWords.replayFailed);
    const recording = { text, roster: rosterOf(entry, equippedOutfit()), you: entry.seat, kind: 'online' } as const;
    const kept =
      replayShelf.list().find((one) => one.text === text) ?? replayShelf.find(replayShelf.keep(recording) ?? '');
    if (kept === undefined) toast(replayWords.unplayable);
    else act(kept);
  }
</script>

{#if watched !== null}
  <ReplayPlayer session={watched} onclose={() => (watched = null)} />
{:else}
  <Screen title={t.pastMatches}>
    {#await entries then answer}
      {#if typeof answer === 'string'}
        <Notice icon="warning" text={reasons.failures[answer === 'cancelled' ? 'unreachable' : answer]}>
          <Button size="small" onclick={() => (entries = network.listReplays())}>{t.retry}</Button>
        </Notice>
      {:else}
        {#each answer as entry (entry.id)}
          {const result = $derived(entry.winner === null ? 'draw' : entry.winner === entry.seat ? 'won' : 'lost')}
          {const rivals = $derived(rosterOf(entry, equippedOutfit()).filter((_, seat) => seat !== entry.seat))}
          <Panel>
            <div class="row">
              <MapTile map={online.get().maps.find(({ name }) => name === entry.map) ?? null} />
              <p id="{id}-{entry.id}">
                <b>{replayWords.results[result]} · {mapName(entry.map)}</b>
                {t.against(rivals.map(({ name, bot }) => (bot === null ? name : `${name} (${roomWords.bot})`)))}
                <small>{new Date(entry.endedAt).toLocaleString(language.get(), WHEN)}</small>
              </p>
              <Button
                size="small"
                tone="sun"
                icon="play"
                aria-label={replayWords.watch}
                aria-describedby="{id}-{entry.id}"
                onclick={() => use(entry, (kept) => (watched = watchReplay(kept)))}
              />
              <Button
                size="small"
                icon="share"
                aria-label={replayWords.share}
                aria-describedby="{id}-{entry.id}"
                onclick={() => use(entry, shareReplay)}
              />
            </div>
          </Panel>
        {:else}
          <Panel><p>{t.noPastMatches}</p></Panel>
        {/each}
      {/if}
    {/await}
  </Screen>
{/if}

<style>
  .row {
    display: grid;
    grid-template-columns: 2.8rem minmax(0, 1fr) auto auto;
    align-items: center;
    gap: 0.4rem;
    margin: -0.25rem;
  }

  .row p {
    display: grid;
    font-size: 0.9rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  b {
    font: 400 1.05rem / 1.05 var(--display);
  }

  small {
    color: var(--ink-soft);
    font-size: 0.85rem;
  }
</style>
