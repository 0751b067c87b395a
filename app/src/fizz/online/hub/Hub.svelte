<script lang="ts">
  import { isNative } from '../../../core/native/lifecycle.ts';
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Screen from '../../ui/Screen.svelte';
  import LinkOffer from '../../account/LinkOffer.svelte';
  import { equippedOutfit, save } from '../../save/save.ts';
  import { nav } from '../../shell/nav.ts';
  import Podium from '../../shell/Podium.svelte';
  import LinkNotice from '../LinkNotice.svelte';
  import Notice from '../Notice.svelte';
  import Pip from '../Pip.svelte';
  import { attempt, network, online } from '../service.ts';
  import NameDialog from '../social/NameDialog.svelte';
  import { t } from '../strings/hub.ts';
  import { reasons } from '../strings/reasons.ts';
  import Route from './Route.svelte';

  const { invitation }: { invitation?: string } = $props();
  const { connection, me, ended, joining, updateUrl } = $derived(online.get());
  const needsName = $derived(me !== null && !me.named && !me.suspension && !save.get('seen').namePrompt);
  const isOpen = $derived(connection === 'online' && joining === null);
  let hasAccepted = false;

  // Fetched ahead, so that a lobby opens at once. If it fails, opening one says so.
  import('../RoomScreen.svelte').catch(() => {});

  // The name comes first, since a lobby keeps the one that a player entered it with.
  $effect(() => {
    if (invitation === undefined || hasAccepted || !isOpen || needsName) return;
    hasAccepted = true;
    nav.push('onlinePrivate', { invitation });
  });
  $effect(() => () => {
    if (nav.stack.length === 1) network.dismissEnded();
  });
</script>

<Screen title={t.online}>
  {#snippet corner()}<Pip {connection} />{/snippet}

  {#if ended !== null}
    <Notice icon="info" text={reasons.endings[ended]}>
      <Button size="small" icon="close" aria-label={t.dismiss} onclick={() => network.dismissEnded()} />
    </Notice>
  {/if}
  <LinkNotice />

  <div class="stage">
    <Podium outfit={equippedOutfit()} state="idle" />
    {#if connection !== 'outdated'}
      <Button icon="replay" aria-label={t.pastMatches} disabled={!isOpen} onclick={() => nav.push('onlinePast')} />
    {/if}
  </div>

  {#if connection === 'outdated'}
    <Panel title={t.connections.outdated}>
      <p>{t.updateText}</p>
      {#if updateUrl !== null}
        <Button tone="sun" onclick={() => open(updateUrl, '_blank', 'noopener')}>{t.update}</Button>
      {:else if !isNative()}
        <Button tone="sun" icon="refresh" onclick={() => location.reload()}>{t.reload}</Button>
      {/if}
    </Panel>
  {:else}
    <div class="player">
      <Button icon="shirt" aria-label={t.changeChugger} onclick={() => nav.push('characters')} />
      <p>
        {#if me !== null}<small>{t.playingAs}</small> <b>{me.name}</b>{/if}
      </p>
      <Button icon="edit" aria-label={t.account} onclick={() => nav.push('onlineAccount')} />
    </div>
    <Route
      isMain
      icon="play"
      title={t.quickMatch}
      hint={t.quickHint}
      disabled={!isOpen}
      onclick={() => attempt(network.quickMatch(equippedOutfit()))}
    />
    <div class="routes">
      <Route
        icon="people"
        title={t.browse}
        hint={t.browseHint}
        disabled={!isOpen}
        onclick={() => nav.push('onlineBrowse')}
      />
      <Route
        icon="lock"
        title={t.private}
        hint={t.privateHint}
        disabled={!isOpen}
        onclick={() => nav.push('onlinePrivate')}
      />
    </div>
  {/if}
</Screen>

{#if me !== null && needsName}
  <NameDialog isFirst current={me.name} onclose={() => save.set('seen', { namePrompt: true })} />
{:else if isOpen && invitation === undefined}
  <LinkOffer />
{/if}

<style>
  .stage {
    position: relative;
    z-index: 0;
    display: flex;
    flex: 1;
    align-items: end;
    justify-content: end;
    min-height: 3.5rem;
    padding-right: 0.5rem;
  }

  .player {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.4rem 0.5rem 0.55rem;
    border-radius: 1.35rem;
    background: var(--night);
  }

  .player p {
    display: grid;
    flex: 1;
    line-height: 1.1;
    text-align: center;
  }

  b {
    font: 400 1.35rem / 1.05 var(--display);
    overflow-wrap: anywhere;
  }

  .routes {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.75rem;
  }
</style>
