<script lang="ts">
  import './theme.css';
  import { onMount } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { CAMPAIGN } from '../../../sim/layerline/campaign.ts';
  import { HIGH_CONTRAST, USUAL } from '../../art/layerline/palette.ts';
  import { exitApp, isNative, onBackButton } from '../core/native/lifecycle.ts';
  import { installOffline } from '../core/native/offline.ts';
  import { listenToBrowserBack } from '../core/navigation/browser-back.ts';
  import { clearDeviceShelf, deviceShelf } from '../core/storage/shelf.ts';
  import { reducedMotion } from '../core/ui/motion.ts';
  import { Feedback } from './feedback.ts';
  import Chapters from './menus/Chapters.svelte';
  import Home from './menus/Home.svelte';
  import Settings from './menus/Settings.svelte';
  import { LOG_KEY } from './play-log.ts';
  import Play from './play/Play.svelte';
  import { Progress, SAVE_KEY } from './save.ts';

  const progress = new Progress(deviceShelf);
  const feedback = new Feedback();
  const prefersStillness = new MediaQuery('prefers-reduced-motion: reduce');
  const prefersContrast = new MediaQuery('prefers-contrast: more');

  /** A number is a board of the campaign. */
  let screen = $state<'home' | 'chapters' | 'lesson' | number>('home');
  let showsSettings = $state(false);
  let play = $state<{ back(): void }>();

  const settings = $derived.by(() => {
    const saved = progress.get('settings');
    return {
      ...saved,
      reducedMotion: saved.reducedMotion ?? prefersStillness.current,
      highContrast: saved.highContrast ?? prefersContrast.current,
    };
  });
  const palette = $derived(settings.highContrast ? HIGH_CONTRAST : USUAL);
  $effect(() => {
    feedback.follow(settings);
    reducedMotion.set(settings.reducedMotion);
    document.documentElement.toggleAttribute('data-contrast', settings.highContrast);
  });

  onMount(() => {
    installOffline();
    return isNative() ? onBackButton(() => back() || exitApp()) : listenToBrowserBack(back);
  });

  /** False at Home, where there is nothing to go back to. */
  function back(): boolean {
    if (showsSettings) showsSettings = false;
    else if (screen === 'home') return false;
    else if (screen === 'chapters') screen = 'home';
    else play?.back();
    return true;
  }

  function next(): void {
    const following = typeof screen === 'number' ? screen + 1 : progress.current;
    screen = following !== null && following < CAMPAIGN.length ? following : 'home';
  }

  function reset(): void {
    [screen, showsSettings] = ['home', false];
    progress.reset();
    // After the board that is closing has logged its exit.
    setTimeout(() => clearDeviceShelf(LOG_KEY));
  }

  const onmap = (): void => void (screen = 'chapters');
  const onsettings = (): void => void (showsSettings = true);
</script>

<svelte:window
  onkeydown={({ key, repeat }) => key === 'Escape' && !repeat && back()}
  onstorage={({ key }) => key === SAVE_KEY && progress.reload()}
/>

{#if screen === 'home'}
  <Home
    {progress}
    {palette}
    onplay={() => (progress.isNewcomer ? (screen = 'lesson') : next())}
    {onmap}
    onlesson={() => (screen = 'lesson')}
    {onsettings}
  />
{:else if screen === 'chapters'}
  <Chapters solved={progress.solved} onboard={(board) => (screen = board)} onback={back} {onsettings} />
{:else}
  {#key screen}
    <Play
      bind:this={play}
      board={screen}
      {progress}
      {feedback}
      {palette}
      isCovered={showsSettings}
      onnext={next}
      {onmap}
      {onsettings}
    />
  {/key}
{/if}
{#if showsSettings}
  <Settings {settings} onchange={(change) => progress.set('settings', change)} onreset={reset} onclose={back} />
{/if}
