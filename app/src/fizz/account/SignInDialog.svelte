<script lang="ts">
  import type { EmailProof } from '../../../../server/protocol/accounts.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { Errand } from './errand.ts';
  import Field from './Field.svelte';
  import Form from './Form.svelte';
  import { t } from './strings/account.ts';
  import { problems } from './strings/problems.ts';

  interface Props {
    onproof: (proof: EmailProof) => Promise<void>;
    /** Left out where the server sends no mail. */
    onforgot?: (email: string) => void;
    onclose: () => void;
  }
  const { onproof, onforgot, onclose }: Props = $props();
  const errand = new Errand();
  let email = $state('');
  let password = $state('');
</script>

<Dialog title={t.signIn} {onclose}>
  <Form
    {errand}
    action={t.signIn}
    isFilled={email.trim() !== '' && password !== ''}
    other={onforgot && { label: t.forgot, onclick: () => onforgot(email) }}
    onsubmit={() =>
      errand.run(() => onproof({ kind: 'email', email, password }), { proof_wrong: problems.wrongPassword })}
    oncancel={onclose}
  >
    <Field label={t.email} bind:value={email} inputmode="email" autocomplete="username" />
    <Field label={t.password} bind:value={password} isSecret autocomplete="current-password" />
  </Form>
</Dialog>
