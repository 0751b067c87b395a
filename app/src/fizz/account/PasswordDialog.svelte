<!-- Chooses a password for an address: to link it, or in place of a lost one. Where there is mail, a code comes first. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { CodeRequest, EmailProof } from '../../../../server/protocol/accounts.ts';
  import { language } from '../../core/text/language.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { network } from '../online/service.ts';
  import { Errand } from './errand.ts';
  import Field from './Field.svelte';
  import Form from './Form.svelte';
  import { t } from './strings/account.ts';

  interface Props {
    purpose: CodeRequest['purpose'];
    hasMail: boolean;
    knownEmail?: string;
    onproof: (proof: EmailProof) => Promise<void>;
    onclose: () => void;
  }
  const { purpose, hasMail, knownEmail = '', onproof, onclose }: Props = $props();
  const errand = new Errand();
  const isLink = $derived(purpose === 'link');
  let email = $state(untrack(() => knownEmail));
  let password = $state('');
  let code = $state('');
  let hasCode = $state(false);
  const hasEmail = $derived(email.trim() !== '');

  async function askForCode(): Promise<void> {
    await network.account.askForCode({ purpose, email, language: language.get() });
    code = '';
    hasCode = true;
  }

  function setHasCode(has: boolean): void {
    errand.forgetProblem();
    hasCode = has;
  }

  const focus = (input: HTMLElement): void => input.focus();
</script>

{#snippet address()}
  <Field label={t.email} bind:value={email} inputmode="email" autocomplete="username" {@attach focus} />
{/snippet}

<Dialog title={isLink ? t.linkKind(t.kinds.email) : t.newPassword} {onclose}>
  {#if hasMail && !hasCode}
    <Form
      {errand}
      hint={isLink ? t.codeComes : t.codeResets}
      action={t.sendCode}
      isFilled={hasEmail}
      other={{ label: t.haveCode, isEnabled: hasEmail, onclick: () => setHasCode(true) }}
      onsubmit={() => errand.run(askForCode)}
      oncancel={onclose}
    >
      {@render address()}
    </Form>
  {:else}
    <Form
      {errand}
      hint={hasMail ? t.passwordHint : `${t.passwordHint} ${t.noMail}`}
      action={isLink ? t.link : t.savePassword}
      isFilled={hasEmail && password !== '' && (!hasMail || code.trim() !== '')}
      other={hasMail ? { label: t.noCode, onclick: () => setHasCode(false) } : undefined}
      onsubmit={() => errand.run(() => onproof({ kind: 'email', email, password, code }))}
      oncancel={onclose}
    >
      {#if hasMail}
        <p>{(isLink ? t.mailSent : t.mailMaybeSent)(email.trim())}</p>
        <!-- So that a password manager files the password under the address, and not the code. -->
        <input hidden autocomplete="username" value={email} />
        <Field label={t.code} bind:value={code} inputmode="numeric" autocomplete="one-time-code" {@attach focus} />
      {:else}
        {@render address()}
      {/if}
      <Field label={t.newPassword} bind:value={password} isSecret autocomplete="new-password" />
    </Form>
  {/if}
</Dialog>

<style>
  p {
    font-size: 1rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
</style>
