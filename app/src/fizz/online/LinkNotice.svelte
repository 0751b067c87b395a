<!-- What is wrong with the connection, if anything is. -->
<script lang="ts">
  import Button from '../ui/Button.svelte';
  import { describeSuspension } from '../account/suspension.ts';
  import { secondsUntil } from './clock.ts';
  import Notice from './Notice.svelte';
  import { network, online } from './service.ts';
  import { t } from './strings/hub.ts';
  import { t as words } from './strings/room.ts';

  const { connection, me, joining, rejoinByMs } = $derived(online.get());
</script>

{#if me?.suspension}
  <Notice icon="block" text={describeSuspension(me.suspension)} />
{:else if joining === 'rejoin'}
  <Notice icon="refresh" text={t.rejoining} />
{:else if connection === 'offline'}
  <Notice icon="warning" text={t.offlineAdvice}>
    <Button size="small" onclick={() => network.start()}>{t.retry}</Button>
  </Notice>
{:else if connection === 'connecting' || connection === 'reconnecting'}
  <Notice icon="refresh" text={t.connections[connection]}>
    {#if rejoinByMs !== null}<span class="figures">{words.seconds(secondsUntil(rejoinByMs))}</span>{/if}
  </Notice>
{/if}

<style>
  span {
    padding-right: 0.3rem;
  }
</style>
