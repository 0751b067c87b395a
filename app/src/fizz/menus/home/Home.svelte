<script lang="ts">
  import { serverAddress } from '../../../core/native/server-address.ts';
  import { useScreen } from '../../../core/navigation/screen.ts';
  import Bubbles from '../../ui/Bubbles.svelte';
  import Button from '../../ui/Button.svelte';
  import { playCue } from '../../ui/feedback.ts';
  import { equippedOutfit, save } from '../../save/save.ts';
  import Backdrop from '../../shell/Backdrop.svelte';
  import Logo from '../../shell/Logo.svelte';
  import { playArenaMusic } from '../../shell/music.ts';
  import { names } from '../../shell/names.ts';
  import { nav } from '../../shell/nav.ts';
  import Podium from '../../shell/Podium.svelte';
  import { progress } from '../../shell/progress.ts';
  import Dock from './Dock.svelte';
  import { t } from './strings.ts';
  import Welcome from './Welcome.svelte';

  const CHEER_MS = 2000;
  const screen = useScreen();
  const outfit = $derived(equippedOutfit());
  const arena = $derived(save.get('setup').arena);
  // With no network and nothing cached the online code does not arrive, and Home goes without it.
  const online = serverAddress() === null ? null : import('../../online/HomeSlot.svelte').catch(() => null);
  const parts = $derived(progress.get());
  let isCheering = $state(false);

  $effect(() => {
    if (!screen.isCovered) playArenaMusic(arena);
  });
  $effect(() => {
    if (!isCheering) return;
    playCue('equip');
    const timer = setTimeout(() => (isCheering = false), CHEER_MS);
    return () => clearTimeout(timer);
  });
</script>

<main>
  <Backdrop pack={arena} />
  <Bubbles />
  <div class={['layout', { banded: online !== null }]}>
    {#if parts !== null}<div class="band"><parts.HomeBand /></div>{/if}
    <button
      type="button"
      class="stage"
      aria-label={t.cheer(names.chuggers[outfit.chugger])}
      onclick={() => (isCheering = true)}
    >
      <Podium {outfit} state={isCheering ? 'victory' : 'idle'} />
    </button>
    <h1><Logo /></h1>
    <div class="gear"><Button icon="gear" aria-label={t.settings} onclick={() => nav.push('settings')} /></div>
    <div class="actions">
      <div class="play">
        <Button tone="sun" size="large" icon="play" isWide data-primary onclick={() => nav.push('setup')}>
          {t.play}
        </Button>
      </div>
      {#if online !== null}
        <div class="online">
          {#await online then slot}{#if slot !== null}<slot.default />{/if}{/await}
        </div>
      {/if}
    </div>
    <Dock />
  </div>
  {#if !save.get('seen').howToPlay}<Welcome />{/if}
</main>

<style>
  main,
  .layout {
    position: absolute;
    inset: 0;
  }

  .layout {
    display: grid;
    grid-template: 'logo' auto 'stage' 1fr 'actions' auto 'dock' auto / minmax(0, 1fr);
    gap: 0.6rem;
    padding-top: calc(1.25rem + var(--safe-top));
  }

  h1 {
    position: relative;
    grid-area: logo;
    width: min(68vw, 34vh);
    margin: auto;
    pointer-events: none;
    animation: pop-in 0.5s var(--spring);
  }

  .banded {
    padding-top: calc(7.1rem + var(--safe-top));
  }

  .banded h1 {
    width: min(68vw, 56vh - 11rem, 34vh);
  }

  .band {
    position: absolute;
    inset: calc(0.6rem + var(--safe-top)) calc(4rem + var(--safe-right)) auto calc(0.6rem + var(--safe-left));
    z-index: 1;
  }

  .gear {
    position: absolute;
    top: calc(0.6rem + var(--safe-top));
    right: calc(0.6rem + var(--safe-right));
  }

  .stage {
    position: relative;
    grid-area: stage;
    align-self: end;
    width: min(21rem, 90%);
    height: min(100%, 24rem);
    margin-inline: auto;
    border-radius: 2rem;
  }

  .actions {
    position: relative;
    display: grid;
    grid-area: actions;
    gap: 0.6rem;
    width: min(19rem, 100% - 3rem);
    margin: 0 auto 1.2rem;
    animation: rise-in 0.4s var(--spring);
  }

  .play {
    position: relative;
  }

  /* A glint that crosses the button now and then, while the button itself stands still. */
  .play::after {
    content: '';
    position: absolute;
    inset: 0.2rem 0.2rem 0.65rem;
    border-radius: 1.15rem;
    background: linear-gradient(
        110deg,
        #fff0 44%,
        #ffffff73 44.2% 49%,
        #fff0 49.2% 51%,
        #ffffff73 51.2% 53%,
        #fff0 53.2%
      )
      130% / 260% no-repeat;
    pointer-events: none;
    animation: glint 4.5s 1s infinite;
  }

  /* Its room is kept, so that PLAY does not move when the online code arrives. */
  .online {
    min-height: 4.25rem;
  }

  @keyframes glint {
    20%,
    to {
      background-position: -30%;
    }
  }

  @media (min-aspect-ratio: 5 / 4) {
    .layout {
      grid-template: 'stage logo' 1fr 'stage actions' auto 'dock dock' auto / minmax(0, 28rem) minmax(0, 24rem);
      justify-content: center;
    }

    .stage {
      width: 100%;
      height: min(100%, 28rem);
    }

    .banded {
      padding-top: calc(3.8rem + var(--safe-top));
    }

    h1 {
      width: min(100%, 52vh);
    }

    .banded h1 {
      width: min(100%, 52vh, 120vh - 22rem);
    }
  }
</style>
