<!-- A guest's way to an account that they already have. -->
<script lang="ts">
  import type { EmailProof, Proof, Provider, SignInWays } from '../../../../server/protocol/accounts.ts';
  import Button from '../ui/Button.svelte';
  import Panel from '../ui/Panel.svelte';
  import { toast } from '../ui/toast.ts';
  import { network } from '../online/service.ts';
  import { Errand } from './errand.ts';
  import PasswordDialog from './PasswordDialog.svelte';
  import { askProvider, providersHere } from './providers.ts';
  import SignInDialog from './SignInDialog.svelte';
  import { t } from './strings/account.ts';
  import { problems } from './strings/problems.ts';

  const { guestName, ways }: { guestName: string; ways: SignInWays } = $props();
  const errand = new Errand(toast);
  let isAsking = $state(false);
  /** The address whose password is forgotten, as far as it has been typed. */
  let forgetful = $state<string | null>(null);

  const greet = (): void => toast(t.signedIn(network.state.me?.name ?? ''));
  const signIn = (proof: Proof): Promise<void> => network.account.signIn(proof).then(greet);
  const reset = (proof: EmailProof): Promise<void> => network.account.resetPassword(proof).then(greet);

  function signInWith(kind: Provider): void {
    const work = async (): Promise<void> => {
      const proof = await askProvider(kind, ways, await network.account.nonce());
      if (proof !== null) await signIn(proof);
    };
    void errand.run(work, { not_linked: problems.unknownIdentity(t.kinds[kind]) });
  }
</script>

<Panel title={t.playedBefore}>
  <p>{t.guestWaits(guestName)}</p>
  <Button tone="teal" size="small" onclick={() => (isAsking = true)}>{t.signInWith(t.kinds.email)}</Button>
  {#each providersHere(ways) as kind (kind)}
    <Button tone="teal" size="small" disabled={errand.isBusy} onclick={() => signInWith(kind)}>
      {t.signInWith(t.kinds[kind])}
    </Button>
  {/each}
</Panel>

{#if forgetful !== null}
  <PasswordDialog purpose="reset" hasMail knownEmail={forgetful} onproof={reset} onclose={() => (forgetful = null)} />
{:else if isAsking}
  <SignInDialog
    onproof={signIn}
    onforgot={ways.hasMail ? (email) => (forgetful = email) : undefined}
    onclose={() => (isAsking = false)}
  />
{/if}

<style>
  p {
    font-size: 0.95rem;
    line-height: 1.2;
  }
</style>
