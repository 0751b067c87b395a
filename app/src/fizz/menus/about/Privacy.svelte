<script lang="ts">
  import { serverAddress } from '../../../core/native/server-address.ts';
  import Panel from '../../ui/Panel.svelte';
  import Screen from '../../ui/Screen.svelte';
  import { t } from './strings.ts';

  const server = serverAddress();
</script>

<Screen title={t.privacy}>
  {#each Object.values(t.notes) as { heading, text } (heading)}
    <Panel title={heading}><p>{text}</p></Panel>
  {/each}
  {#if server !== null}
    <Panel title={t.online}>
      <p>{t.onlineText(new URL(server).host)}</p>
    </Panel>
    {#each Object.values(t.onlineNotes) as { heading, text } (heading)}
      <Panel title={heading}><p>{text}</p></Panel>
    {/each}
  {/if}
</Screen>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
