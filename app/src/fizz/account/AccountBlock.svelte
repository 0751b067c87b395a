<!-- Says whether the account would outlive this device, and leads to the Account screen. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '../ui/Button.svelte';
  import Panel from '../ui/Panel.svelte';
  import { online } from '../online/service.ts';
  import { nav } from '../shell/nav.ts';
  import Standing from './Standing.svelte';
  import { t } from './strings/offer.ts';

  const { children }: { children?: Snippet } = $props();
  const { me } = $derived(online.get());
  const isGuest = $derived(me !== null && !me.isLinked);
</script>

<Panel title={t.account}>
  {#if me !== null}<Standing isLinked={!isGuest} />{/if}
  <Button tone={isGuest ? 'sun' : 'teal'} size="small" icon="lock" onclick={() => nav.push('account')}>
    {isGuest ? t.linkOrSignIn : t.manage}
  </Button>
  {@render children?.()}
</Panel>
