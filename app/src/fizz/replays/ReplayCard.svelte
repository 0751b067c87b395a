<script lang="ts">
  import { language } from '../../core/text/language.ts';
  import Button from '../ui/Button.svelte';
  import Icon from '../ui/Icon.svelte';
  import Panel from '../ui/Panel.svelte';
  import { formatClock } from '../match/hud.ts';
  import Portrait from '../match/Portrait.svelte';
  import MapPicture from '../shell/MapPicture.svelte';
  import { mapName } from '../shell/names.ts';
  import { resultOf, type KeptReplay } from './shelf.ts';
  import { t } from './strings.ts';

  interface Props {
    kept: KeptReplay;
    onwatch: () => void;
    onshare: () => void;
    onremove: () => void;
  }
  const { kept, onwatch, onshare, onremove }: Props = $props();
  const id = $props.id();
  const result = $derived(resultOf(kept));
  const when = $derived(
    new Date(kept.keptAtMs).toLocaleString(language.get(), {
      day: 'numeric',
      month: 'short',
      hour: 'numeric',
      minute: '2-digit',
    }),
  );
</script>

<li>
  <Panel>
    <div class="card">
      <div class="map"><MapPicture map={kept.map} /></div>
      <div {id} class="head">
        <h2 class={result}>
          {t.results[result]}
          {#if kept.kind === 'online'}<Icon name="globe" label={t.online} />{/if}
        </h2>
        <time>{when}</time>
<small>{mapName(kept.map.name)}</small>
      </div>
      <div class="faces">
        {#each kept.roster as { outfit }, seat (seat)}
          <Portrait {outfit} {seat} mood={seat === kept.replay.result.winner ? 'happy' : 'calm'} />
        {/each}
        <span class="figures"><Icon name="clock" /> {formatClock(kept.replay.result.steps)}</span>
      </div>
      <div class="buttons">
        <Button size="small" tone="sun" icon="play" aria-describedby={id} onclick={onwatch}>{t.watch}</Button>
        <Button size="small" icon="share" aria-label={t.share} aria-describedby={id} onclick={onshare} />
        <Button size="small" icon="trash" aria-label={t.remove} aria-describedby={id} onclick={onremove} />
      </div>
    </div>
  </Panel>
</li>

<style>
  .card {
    display: grid;
    grid-template-columns: 5.5rem minmax(0, 1fr);
    gap: 0.35rem 0.6rem;
  }

  .map {
    grid-row: span 3;
    align-self: center;
    height: 6.5rem;
    overflow: hidden;
    border-radius: 0.5rem;
    outline: 0.125rem solid var(--ink);
  }

  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    column-gap: 0.4rem;
  }

  h2 {
    font-size: 1.15rem;
  }

  small {
    flex: 1 0 100%;
    font-size: 0.9rem;
    font-weight: 700;
    overflow-wrap: anywhere;
  }

  .won {
    color: var(--teal);
  }

  time,
  .figures {
    color: var(--ink-soft);
    font-size: 0.85rem;
    white-space: nowrap;
  }

  .faces {
    --size: 1.9rem;
    display: flex;
    align-items: center;
    gap: 0.35rem;
  }

  .figures {
    margin-left: auto;
  }

  .buttons {
    display: grid;
    grid-template-columns: 1fr auto auto;
    gap: 0.35rem;
    margin-top: 0.15rem;
  }
</style>
