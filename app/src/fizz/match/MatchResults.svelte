<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import type { FizzConfig } from '../../../../sim/fizz/config.ts';
  import Button from '../ui/Button.svelte';
  import { shareReplay, watchReplay } from '../replays/actions.ts';
  import type { ReplaySession } from '../replays/replay-session.ts';
  import ReplayPlayer from '../replays/ReplayPlayer.svelte';
  import { replayShelf } from '../replays/shelf.ts';
  import Backdrop from '../shell/Backdrop.svelte';
  import { progress } from '../shell/progress.ts';
  import { sound } from '../sound/sound.ts';
  import Celebration from './Celebration.svelte';
  import type { Contestant, MatchSummary } from './session.ts';
  import Standings from './Standings.svelte';
  import { t } from './strings.ts';

  interface Props {
    config: FizzConfig;
    roster: readonly Contestant[];
    you: number | null;
    summary: MatchSummary;
    /** On the replay shelf. */
    replayId: string | null;
    rematchLabel?: string;
    rematchDisabled?: boolean;
    onrematch: () => void;
    onhome: () => void;
    oncharacters?: () => void;
    /** After a name in the standings. */
    seatNote?: Snippet<[number]>;
    /** Between the standings and the buttons. */
    children?: Snippet;
  }
  const { config, roster, you, summary, replayId, oncharacters, seatNote, children, ...props }: Props = $props();
  const winner = $derived(summary.winner);
  const title = $derived(winner === null ? t.draw : winner === you ? t.youWin : t.wins(roster[winner].name));
  const kept = $derived(replayId === null ? undefined : replayShelf.find(replayId));
  const parts = $derived(progress.get());
  let watched = $state.raw<ReplaySession | null>(null);

  onMount(() => sound.play(winner !== null && (winner === you || you === null) ? 'victory' : 'defeat'));
</script>

{#if watched !== null}
  <ReplayPlayer session={watched} onclose={() => (watched = null)} />
{:else}
  <Backdrop pack={config.map.pack} />
  <main data-scroller data-results>
    <div class="hero">
      <h1 class={['outlined', { yours: winner !== null && winner === you }]}>{title}</h1>
      <Celebration {roster} {winner} />
      {#if parts !== null && you !== null}
        <parts.StoreCard
          pack={config.map.pack}
          outfit={roster[you].outfit}
          outfits={roster.map(({ outfit }) => outfit)}
        />
      {/if}
    </div>
    <div class="sheet">
      <Standings company={{ roster, you }} {summary} {seatNote} />
      {@render children?.()}
      <div class="row">
        {#if kept !== undefined}
          <Button size="small" icon="replay" onclick={() => (watched = watchReplay(kept))}>{t.watch}</Button>
          <Button size="small" icon="share" onclick={() => shareReplay(kept)}>{t.share}</Button>
        {/if}
        {#if oncharacters !== undefined}
          <Button size="small" icon="shirt" onclick={oncharacters}>{t.chuggers}</Button>
        {/if}
      </div>
      <div class="row last">
        <Button tone="teal" icon="home" onclick={props.onhome}>{t.home}</Button>
        <Button tone="sun" icon="rematch" data-primary disabled={props.rematchDisabled} onclick={props.onrematch}>
          {props.rematchLabel ?? t.rematch}
        </Button>
      </div>
    </div>
  </main>
{/if}

<style>
  main {
    position: absolute;
    inset: 0;
    z-index: 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.25rem;
    padding: calc(0.75rem + var(--safe-top)) calc(0.6rem + var(--safe-right)) calc(0.6rem + var(--safe-bottom))
      calc(0.6rem + var(--safe-left));
    overflow: hidden auto;
    scroll-padding-bottom: 5.5rem;
    background: linear-gradient(#140a1e1a, #140a1e33 45%, #140a1ea6);
  }

  .hero,
  .sheet {
    display: flex;
    flex-direction: column;
    width: min(100%, 28rem);
  }

  .hero {
    position: relative;
    flex: 1;
  }

  .sheet {
    gap: 0.6rem;
    animation: rise-in 0.4s var(--spring);
  }

  h1 {
    font-size: 2.5rem;
    text-align: center;
    overflow-wrap: anywhere;
    rotate: -2deg;
    animation: pop-in 0.5s var(--spring);
  }

  .yours {
    color: var(--sun);
    font-size: 3rem;
  }

  .row {
    display: flex;
    gap: 0.4rem;
  }

  .row > :global(*) {
    flex: 1 1 auto;
  }

  /* However much stands above it, REMATCH is in reach. */
  .last {
    position: sticky;
    bottom: 0;
    z-index: 4;
    margin-top: 0.55rem;
  }

  .last::before {
    content: '';
    position: absolute;
    inset: -0.7rem -50vw calc(-0.6rem - var(--safe-bottom));
    z-index: -1;
    border-top: var(--line);
    background: var(--night);
    box-shadow: inset 0 0.2rem 0 #c5d3d8;
  }

  .last > :global(*) {
    min-height: 3.9rem;
    padding-inline: 0.5rem;
    font-size: 1.1rem;
  }

  .last > :global(:last-child) {
    flex-grow: 4;
    font-size: 1.55rem;
  }

  @media (max-height: 700px) {
    main {
      --standing-height: 2.3rem;
      --celebration-height: 4.6rem;
    }

    .sheet {
      gap: 0.4rem;
    }

    h1,
    .yours {
      font-size: 2.3rem;
    }

    .last > :global(*) {
      min-height: 3.4rem;
    }
  }

  @media (min-aspect-ratio: 5 / 4) {
    main {
      flex-direction: row;
      justify-content: center;
      gap: 1rem;
    }

    .hero {
      flex: 0 1 22rem;
      height: min(100%, 24rem);
    }

    .sheet {
      flex: 0 0 23rem;
      margin-block: auto;
    }

    .last::before {
      inset: -0.4rem -0.4rem -0.55rem;
      border: 0;
      border-radius: 1.35rem;
      box-shadow: none;
    }
  }
</style>
