<script lang="ts">
  import { serverAddress } from '../../../core/native/server-address.ts';
  import { copyText, shareText } from '../../../core/native/share.ts';
  import Button from '../../ui/Button.svelte';
  import { toast } from '../../ui/toast.ts';
  import { invitationLink } from '../invitation.ts';
  import { t } from '../strings/room.ts';

  const { code }: { code: string } = $props();

  async function copy(text: string, done: string): Promise<void> {
    toast((await copyText(text)) ? done : t.notCopied);
  }

  /** The link is to the server, which serves the game too, and not to this page, which may be inside an app. */
  async function invite(): Promise<void> {
    const link = invitationLink(serverAddress() ?? location.origin, code);
    const text = link === null ? t.invitation(code) : `${t.invitation(code)}\n${link}`;
    if (!(await shareText(text))) await copy(text, t.invitationCopied);
  }
</script>

<div>
  <p><small>{t.code}</small> <b data-code>{code}</b></p>
  <Button size="small" icon="copy" aria-label={t.copyCode} onclick={() => copy(code, t.codeCopied)} />
  <Button size="small" tone="sun" icon="share" onclick={invite}>{t.invite}</Button>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    margin-top: -0.25rem;
    padding: 0.25rem 0.4rem 0.4rem 0.8rem;
    border-radius: 1.1rem;
    background: var(--night);
  }

  p {
    display: grid;
    flex: 1;
    line-height: 1;
  }

  small {
    font-size: 0.8rem;
  }

  b {
    color: var(--sun);
    font: 400 1.9rem / 1 var(--display);
    letter-spacing: 0.14em;
    -webkit-user-select: all;
    user-select: all;
  }
</style>
