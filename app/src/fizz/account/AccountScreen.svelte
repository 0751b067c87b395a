<script lang="ts">
  import type { AccountDetails } from '../../../../server/protocol/accounts.ts';
  import Button from '../ui/Button.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Panel from '../ui/Panel.svelte';
  import Screen from '../ui/Screen.svelte';
  import { toast } from '../ui/toast.ts';
  import LinkNotice from '../online/LinkNotice.svelte';
  import Notice from '../online/Notice.svelte';
  import Pip from '../online/Pip.svelte';
  import { network, online } from '../online/service.ts';
  import { nav } from '../shell/nav.ts';
  import DataButtons from './DataButtons.svelte';
  import { Errand } from './errand.ts';
  import Links from './Links.svelte';
  import SignIn from './SignIn.svelte';
  import Standing from './Standing.svelte';
  import { t } from './strings/account.ts';
  import { t as words } from './strings/offer.ts';
  import { problems } from './strings/problems.ts';

  const { connection, me } = $derived(online.get());
  const id = $derived(me?.id);
  const isReachable = $derived(connection === 'online' || me?.suspension !== undefined);
  // Not kept on the device, since it holds the email address.
  let loaded = $state<{ id: string; details: AccountDetails | null }>();
  const details = $derived(loaded?.id === id ? loaded?.details : undefined);
  const errand = new Errand(toast);
  let isAskingToSignOut = $state(false);

  $effect(() => {
    if (id !== undefined && isReachable) void load(id);
  });

  async function load(askedId: string): Promise<void> {
    const answer = await network.account.details().catch(() => null);
    if (askedId === id) loaded = { id, details: answer ?? details ?? null };
  }

  async function signOut(): Promise<void> {
    isAskingToSignOut = false;
    await network.account.signOut();
    toast(t.signedOut);
  }
</script>

<Screen title={words.account}>
  {#snippet corner()}<Pip {connection} />{/snippet}
  <LinkNotice />
  {#if connection === 'outdated'}<Notice icon="warning" text={problems.refusals.update_required!} />{/if}

  {#if me !== null}
    <Panel title={me.name}><Standing isLinked={me.isLinked ?? false} /></Panel>
    {#if details}
      <Links {details} onchange={(changed) => (loaded = { id: me.id, details: changed })} />
      {#if !nav.isResting}
        <Notice icon="info" text={t.notNow} />
      {:else if details.links.length === 0}
        <SignIn guestName={me.name} ways={details.ways} />
      {:else}
        <Panel title={t.devices}>
          <p>{t.deviceCount(details.devices)}</p>
          <Button size="small" icon="exit" disabled={errand.isBusy} onclick={() => (isAskingToSignOut = true)}>
            {t.signOut}
          </Button>
        </Panel>
      {/if}
    {:else if isReachable && details === null}
      <Notice icon="warning" text={problems.other}>
        <Button size="small" onclick={() => load(me.id)}>{t.retry}</Button>
      </Notice>
    {:else if isReachable}
      <Notice icon="refresh" text={t.loading} />
    {/if}
    <Panel title={t.data}><DataButtons /></Panel>
  {/if}
</Screen>

{#if isAskingToSignOut}
  <Confirm
    title={t.signOutTitle}
    text={t.signOutText}
    confirmLabel={t.signOut}
    onconfirm={() => errand.run(signOut)}
    oncancel={() => (isAskingToSignOut = false)}
  />
{/if}
