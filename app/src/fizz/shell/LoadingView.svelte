<!-- The wait before a match, with a tip that changes. -->
<script lang="ts" module>
  /** Carried from one wait to the next, so that each opens with a new tip. */
  let tipsShown = Math.floor(Math.random() * 1000);
</script>

<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import type { FizzMap } from '../../../../sim/fizz/maps/map.ts';
  import Panel from '../ui/Panel.svelte';
  import { equippedOutfit } from '../save/save.ts';
  import Backdrop from './Backdrop.svelte';
  import ChuggerView from './ChuggerView.svelte';
  import ItemPicture from './ItemPicture.svelte';
  import MapPicture from './MapPicture.svelte';
  import { playArenaMusic } from './music.ts';
  import { arenaName, mapName } from './names.ts';
  import { t } from './strings.ts';

  interface Props {
    /** Null while it is being fetched. */
    map: FizzMap | null;
    /** From 0 to 1. */
    progress: number;
    status?: string;
    children?: Snippet;
  }
  const { map, progress, status, children }: Props = $props();

  const TIP_MS = 5000;
  const topics = Object.keys(t.tips) as (keyof typeof t.tips)[];
  let turn = $state(++tipsShown);
  const topic = $derived(topics[turn % topics.length]);

  onMount(() => {
    const timer = setInterval(() => (turn = ++tipsShown), TIP_MS);
    return () => clearInterval(timer);
  });
  $effect(() => {
    if (map !== null) playArenaMusic(map.pack);
  });
</script>

<main>
  <Backdrop pack={map?.pack ?? null} />
  <div class="column">
    <header class="outlined">
      {#if map?.pack}<p>{arenaName(map.pack)}</p>{/if}
      <h1>{map === null ? 'Fizz Frenzy' : mapName(map.name)}</h1>
    </header>
    <div class="room">
      {#if map !== null}<div class="map"><MapPicture {map} /></div>{/if}
    </div>
    {@render children?.()}
    <Panel title={t.tip}>
      {#key topic}
        <p class="tip"><span><ItemPicture item={topic} /></span>{t.tips[topic]}</p>
      {/key}
    </Panel>
    <div class="progress" style:--progress={progress}>
      <div class="runner"><ChuggerView outfit={equippedOutfit()} state="run" /></div>
      <div class="bar" role="progressbar" aria-label={t.loading} aria-valuenow={Math.round(progress * 100)}>
        <i></i>
      </div>
      <p class="outlined" role="status">{status ?? t.loading}</p>
    </div>
  </div>
</main>

<style>
  main {
    position: absolute;
    inset: 0;
  }

  .column {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    padding: calc(1.25rem + var(--safe-top)) max(1rem, 50% - 13rem) calc(1rem + var(--safe-bottom));
    background: #140a1e33;
  }

  header {
    font-size: 1.2rem;
    text-align: center;
    overflow-wrap: anywhere;
  }

  h1 {
    color: var(--sun);
    font-size: 2.25rem;
    -webkit-text-stroke-width: 0.2em;
  }

  .room {
    display: grid;
    flex: 1;
    place-content: center;
    container-type: size;
  }

  .map {
    height: min(92cqh, 95cqw);
    aspect-ratio: 11 / 13;
    overflow: hidden;
    border-radius: 0.6rem;
    box-shadow:
      0 0 0 0.3rem var(--cream),
      0 0 0 0.5rem var(--ink),
      0 0.4rem 0 0.5rem #00000059;
    rotate: -2deg;
    animation: pop-in 0.4s var(--spring);
  }

  @container (max-height: 5rem) {
    .map {
      display: none;
    }
  }

  .tip {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: 3.9rem;
    font-weight: 700;
    animation: pop-in 0.3s var(--spring);
  }

  .tip span {
    flex: none;
    width: 3.5rem;
    height: 3.5rem;
  }

  .runner {
    position: relative;
    left: calc(var(--progress) * (100% - 4.75rem));
    width: 4.75rem;
    height: 5.5rem;
    margin-block: -1.5rem -0.55rem;
    transition: left 0.3s;
  }

  .bar {
    height: 1.5rem;
    overflow: hidden;
    border: var(--line);
    border-radius: 1rem;
    background: var(--cream-deep);
  }

  .bar i {
    display: block;
    height: 100%;
    border-radius: 1rem;
    background: var(--red);
    box-shadow: inset 0 -0.25rem 0 var(--red-deep);
    translate: calc((var(--progress) - 1) * 100%);
    transition: translate 0.3s;
  }

  .progress p {
    margin-top: 0.4rem;
    font-size: 1.1rem;
    text-align: center;
  }
</style>
