<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Screen from '../../ui/Screen.svelte';
  import LinkNotice from '../LinkNotice.svelte';
  import Pip from '../Pip.svelte';
  import { attempt, network, online } from '../service.ts';
  import { t } from '../strings/social.ts';
  import MuteChat from './MuteChat.svelte';
  import NameDialog from './NameDialog.svelte';

  const { connection, me, blocked } = $derived(online.get());
  let isRenaming = $state(false);
</script>

<Screen title={t.account}>
  {#snippet corner()}<Pip {connection} />{/snippet}
  <LinkNotice />

  {#if me !== null}
    <Panel title={t.yourName}>
      <div class="row">
        <b>{me.name}</b>
        <Button size="small" icon="edit" onclick={() => (isRenaming = true)}>{t.change}</Button>
      </div>
    </Panel>
  {/if}

  <Panel title={t.chat}><MuteChat /></Panel>

  {#if me !== null}
    <Panel title={t.blocked}>
      {#each blocked as { id, name } (id)}
        <div class="row">
          <b>{name}</b>
          <Button size="small" aria-label={t.unblockName(name)} onclick={() => attempt(network.unblock(id))}>
            {t.unblock}
          </Button>
        </div>
      {:else}
        <p>{t.nobodyBlocked}</p>
      {/each}
    </Panel>
  {/if}
</Screen>

{#if isRenaming && me !== null}<NameDialog current={me.name} onclose={() => (isRenaming = false)} />{/if}

<style>
  .row {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.5rem;
  }

  b {
    font: 400 1.25rem / 1.05 var(--display);
    overflow-wrap: anywhere;
  }
</style>
