<!-- Shows a game's screens, and brings it every kind of back and the menu keys. -->
<script lang="ts" generics="Props extends { boot: object; home: object }">
  import { onMount } from 'svelte';
  import { exitApp, isNative, onBackButton } from '../../core/native/lifecycle.ts';
  import { language } from '../../core/text/language.ts';
  import Confirm from './Confirm.svelte';
  import { reducedMotion } from '../../core/ui/motion.ts';
  import { t } from './strings.ts';
  import Toast from './Toast.svelte';
  import { toast } from './toast.ts';
  import { listenToBrowserBack } from '../../core/navigation/browser-back.ts';
  import Layer from './Layer.svelte';
  import { listenToGamepads, listenToKeys } from '../../core/navigation/menu-input.ts';
  import type { Navigation, Screens } from '../../core/navigation/navigation.ts';

  const { nav, screens }: { nav: Navigation<Props>; screens: Screens<Props> } = $props();
  let isAskingToLeave = $state(false);

  function onBrowserBack(): boolean {
    if (nav.back() !== 'atRoot') return true;
    toast(t.backAgain);
    return false;
  }

  function onDeviceBack(): void {
    if (nav.back() === 'atRoot') isAskingToLeave = true;
  }

  onMount(() => {
    const stops = [
      isNative() ? onBackButton(onDeviceBack) : listenToBrowserBack(onBrowserBack),
      listenToKeys(() => nav.back()),
      listenToGamepads(() => nav.back()),
    ];
    return () => stops.forEach((stop) => stop());
  });

  $effect(() => {
    document.documentElement.lang = language.get();
    document.documentElement.toggleAttribute('data-reduced-motion', reducedMotion.get());
    document.documentElement.dataset.state = nav.state;
  });
</script>

{#each nav.stack as entry, depth (entry)}
  <Layer
    {entry}
    load={screens[entry.name as keyof Props]}
    isCovered={entry !== nav.stack.at(-1)}
    back={() => nav.back()}
    interceptBack={(handler) => nav.interceptBack(entry, handler)}
  >
    {#if depth === 0 && isAskingToLeave}
      <Confirm
        title={t.leaveTitle}
        confirmLabel={t.leave}
        cancelLabel={t.stay}
        onconfirm={exitApp}
        oncancel={() => (isAskingToLeave = false)}
      />
    {/if}
  </Layer>
{/each}
<Toast />
