<script lang="ts">
  import './theme.css';
  import { onMount } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { parseConfig } from '../../../sim/brimstone/config.ts';
  import { rulesOf } from '../../../sim/brimstone/rules.ts';
  import { launch } from '../core/native/launch.ts';
  import { installOffline } from '../core/native/offline.ts';
  import { listenToBrowserBack } from '../core/navigation/browser-back.ts';
  import { deviceShelf } from '../core/storage/shelf.ts';
  import { Duel } from './battle/duel.ts';
  import Fight from './battle/Fight.svelte';
  import { Feedback } from './feedback.ts';
  import Camp from './menus/Camp.svelte';
  import HowToPlay from './menus/HowToPlay.svelte';
  import Options from './menus/Options.svelte';
  import Road from './menus/Road.svelte';
  import { Progress, SAVE_KEY } from './save.ts';

  const { knobs } = launch();
  const rules = rulesOf(parseConfig({ seats: 2, knobs }));
  const progress = new Progress(deviceShelf);
  const feedback = new Feedback();

  /** Null is Home, and a number is the camp before that encounter. */
  let screen = $state.raw<Duel | number | null>(null);
  let sheet = $state<'rules' | 'settings' | null>(null);
  let fight = $state<{ back(): void }>();

  const stored = $derived(progress.get('settings'));
  const settings = $derived({ ...stored, reducedMotion: stored.reducedMotion ?? prefersReducedMotion.current });
  const paused = $derived(screen === null ? Duel.resume(progress.get('duel'), knobs) : null);
  $effect(() => {
    feedback.follow(settings);
    document.body.toggleAttribute('data-still', settings.reducedMotion);
  });

  onMount(() => {
    installOffline();
    return listenToBrowserBack(back);
  });

  /** False at Home. */
  function back(): boolean {
    const isHome = sheet === null && screen === null;
    if (sheet !== null) sheet = null;
    else if (screen instanceof Duel) fight?.back();
    else screen = null;
    return !isHome;
  }

  function begin(encounter: number): void {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    screen = new Duel(encounter, progress.muster, String(seed), knobs);
    progress.set('duel', screen.saved);
    if (!progress.get('progress').knowsRules) sheet = 'rules';
    progress.set('progress', { knowsRules: true });
  }

  function reset(): void {
    [screen, sheet] = [null, null];
    progress.reset();
  }

  const onsheet = (wanted: typeof sheet): void => void (sheet = wanted);
</script>

<svelte:window
  onstorage={(event) => event.key === SAVE_KEY && progress.reload()}
  onkeydown={(event) => event.key === 'Escape' && !event.repeat && back()}
/>

{#if screen === null}
  <Road {progress} {rules} paused={paused?.index} onencounter={(index) => (screen = paused ?? index)} {onsheet} />
{:else if typeof screen === 'number'}
  {const index = $derived(screen)}
  <Camp {index} {progress} {rules} onfight={() => begin(index)} onback={back} />
{:else}
  <Fight
    bind:this={fight}
    duel={screen}
    {progress}
    {settings}
    {feedback}
    isCovered={sheet !== null}
    {onsheet}
    onleave={(encounter) => (screen = encounter ?? null)}
  />
{/if}
{#if sheet === 'rules'}
  <HowToPlay {rules} onclose={back} />
{:else if sheet === 'settings'}
  <Options {progress} {settings} onreset={reset} onclose={back} />
{/if}
{#if progress.isUnsaved}<p role="alert">This browser is not keeping your progress.</p>{/if}

<style>
  p {
    position: absolute;
    inset: env(safe-area-inset-top) 0 auto;
    background: #8f1f26;
    font-size: 0.8rem;
    text-align: center;
    pointer-events: none;
  }
</style>
