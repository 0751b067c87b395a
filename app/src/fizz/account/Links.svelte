<!-- The ways into the account: one row each, to link or to unlink. -->
<script lang="ts">
  import {
    LINK_KINDS,
    type AccountDetails,
    type EmailProof,
    type LinkKind,
    type Proof,
  } from '../../../../server/protocol/accounts.ts';
  import Button from '../ui/Button.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Panel from '../ui/Panel.svelte';
  import { toast } from '../ui/toast.ts';
  import { network } from '../online/service.ts';
  import { nav } from '../shell/nav.ts';
  import { Errand } from './errand.ts';
  import PasswordDialog from './PasswordDialog.svelte';
  import { askProvider, providersHere } from './providers.ts';
  import { t } from './strings/account.ts';

  const { details, onchange }: { details: AccountDetails; onchange: (details: AccountDetails) => void } = $props();
  const { email, links, ways } = $derived(details);
  const linkable = $derived<LinkKind[]>(['email', ...providersHere(ways)]);
  // A link that was made on another kind of device can still be seen and removed here.
  const kinds = $derived(LINK_KINDS.filter((kind) => linkable.includes(kind) || links.includes(kind)));
  const errand = new Errand(toast);
  let purpose = $state<'link' | 'reset' | null>(null);
  let unlinking = $state<LinkKind | null>(null);

  async function link(proof: Proof | null): Promise<void> {
    if (proof === null) return;
    onchange(await network.account.link(proof));
    purpose = null;
    toast(t.linked);
  }

  function beginLink(kind: LinkKind): void {
    if (kind === 'email') purpose = 'link';
    else void errand.run(async () => link(await askProvider(kind, ways, await network.account.nonce())));
  }

  async function reset(proof: EmailProof): Promise<void> {
    await network.account.resetPassword(proof);
    onchange({ ...details, devices: 1 });
    purpose = null;
    toast(t.passwordSaved);
  }

  async function unlink(kind: LinkKind): Promise<void> {
    unlinking = null;
    onchange(await network.account.unlink(kind));
    toast(t.unlinked);
  }
</script>

<Panel title={t.ways}>
  {#each kinds as kind (kind)}
    {const isLinked = $derived(links.includes(kind))}
    <div>
      <p>
        <b>{t.kinds[kind]}</b>
        <small>{isLinked ? (kind === 'email' ? email : t.isLinked) : t.isNotLinked}</small>
      </p>
      <Button
        tone={isLinked ? 'cream' : 'sun'}
        size="small"
        aria-label={(isLinked ? t.unlinkKind : t.linkKind)(t.kinds[kind])}
        disabled={errand.isBusy}
        onclick={() => (isLinked ? (unlinking = kind) : beginLink(kind))}
      >
        {isLinked ? t.unlink : t.link}
      </Button>
    </div>
  {/each}
  {#if email !== null && ways.hasMail && nav.isResting}
    <Button size="small" icon="edit" onclick={() => (purpose = 'reset')}>{t.newPassword}</Button>
  {/if}
</Panel>

{#if purpose !== null}
  <PasswordDialog
    {purpose}
    hasMail={ways.hasMail}
    knownEmail={email ?? ''}
    onproof={purpose === 'link' ? link : reset}
    onclose={() => (purpose = null)}
  />
{:else if unlinking !== null}
  {const kind = $derived(unlinking)}
  <Confirm
    title="{t.unlinkKind(t.kinds[kind])}?"
    text={links.length === 1 ? `${t.unlinkText} ${t.unlinkLast}` : t.unlinkText}
    confirmLabel={t.unlink}
    onconfirm={() => errand.run(() => unlink(kind))}
    oncancel={() => (unlinking = null)}
  />
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(5.5rem, auto);
    align-items: center;
    gap: 0.5rem;
  }

  p {
    display: grid;
  }

  b {
    font: 400 1.25rem / 1.05 var(--display);
  }

  small {
    color: var(--ink-soft);
    font-size: 0.95rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
</style>
