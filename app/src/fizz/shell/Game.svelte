<!-- The game's root: it shows the screens, and makes the settings take effect. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { isNative } from '../../core/native/lifecycle.ts';
  import { installOffline } from '../../core/native/offline.ts';
  import { serverAddress } from '../../core/native/server-address.ts';
  import { preloadScreen } from '../../core/navigation/screen-cache.ts';
  import Stack from '../ui/Stack.svelte';
  import { language, pickLanguage } from '../../core/text/language.ts';
  import { onUiCue } from '../ui/feedback.ts';
  import { reducedMotion } from '../../core/ui/motion.ts';
  import { toast } from '../ui/toast.ts';
  import { MATCH_SCREENS } from '../match/screens.ts';
  import { MENU_SCREENS } from '../menus/screens.ts';
  import { ONLINE_SCREENS } from '../online/screens.ts';
  import { PROGRESS_SCREENS } from '../progress/screens.ts';
  import { SAVE_FORMAT } from '../save/format.ts';
  import { save } from '../save/save.ts';
  import { sound } from '../sound/sound.ts';
  import { bootReady } from './boot.ts';
  import { nav } from './nav.ts';
  import { progress } from './progress.ts';
  import { t } from './strings.ts';

  const screens = { ...MENU_SCREENS, ...MATCH_SCREENS, ...ONLINE_SCREENS, ...PROGRESS_SCREENS };
  const settings = $derived(save.get('settings'));
  let systemLanguage = $state(pickLanguage(navigator.languages));

  onUiCue((cue) => sound.play(cue));
  // At once, so that a reload rejoins its match without waiting for the logos. Home copes if it does not arrive.
  if (serverAddress() !== null) import('../online/service.ts').catch(() => {});
  if (serverAddress() !== null) import('../claims/service.ts').catch(() => {});
  if (serverAddress() !== null && isNative()) import('../billing/service.ts').catch(() => {});
  if (serverAddress() !== null)
    import('../progress/parts.ts').then(
      (parts) => progress.set(parts),
      () => {},
    );
  // Single player then needs no network, and a screen that fails here is tried again when it is opened.
  void Promise.allSettled([
    ...Object.values({ ...MENU_SCREENS, ...MATCH_SCREENS }).map(preloadScreen),
    ...['1em "Lilita One"', '1em "Baloo 2"'].map((font) => document.fonts.load(font)),
  ]).then(() => {
    bootReady.set(true);
    installOffline();
  });

  $effect.pre(() => language.set(settings.language ?? systemLanguage));
  $effect.pre(() => reducedMotion.set(settings.reducedMotion ?? prefersReducedMotion.current));
  $effect(() => {
    const { soundMuted, musicVolume, effectsVolume } = settings;
    sound.setVolumes(soundMuted ? { music: 0, effects: 0 } : { music: musicVolume, effects: effectsVolume });
  });
  $effect(() => {
    if (save.isUnsaved) untrack(() => toast(t.unsaved));
  });
</script>

<svelte:window
  onlanguagechange={() => (systemLanguage = pickLanguage(navigator.languages))}
  onstorage={({ key }) => (key === null || key === SAVE_FORMAT.key) && save.reload()}
/>

<Stack {nav} {screens} />
