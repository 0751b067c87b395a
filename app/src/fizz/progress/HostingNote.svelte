<!-- Says that an arena is bought to host, and offers it. -->
<script lang="ts">
  import { arenaItem } from '../../../../server/protocol/items.ts';
  import Button from '../ui/Button.svelte';
  import Notice from '../online/Notice.svelte';
  import { arenaName } from '../shell/names.ts';
  import { owns } from './belongings.ts';
  import OfferDialog from './store/OfferDialog.svelte';
  import { t } from './strings/store.ts';

  const { pack }: { pack: string } = $props();
  let isOpen = $state(false);
</script>

{#if !owns(arenaItem(pack))}
  <Notice icon="lock" text={t.notHosted(arenaName(pack))}>
    <Button size="small" tone="sun" onclick={() => (isOpen = true)}>{t.unlock}</Button>
  </Notice>
{/if}
{#if isOpen}<OfferDialog id={arenaItem(pack)} onclose={() => (isOpen = false)} />{/if}
