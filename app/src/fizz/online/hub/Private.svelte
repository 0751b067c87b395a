<script lang="ts">
  import { onMount } from 'svelte';
  import { CODE_LENGTH } from '../../../../../server/protocol/lobby-code.ts';
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Screen from '../../ui/Screen.svelte';
  import HostingNote from '../../progress/HostingNote.svelte';
  import { equippedOutfit, save } from '../../save/save.ts';
  import { charactersOf, findCode } from '../invitation.ts';
  import LinkNotice from '../LinkNotice.svelte';
  import Pip from '../Pip.svelte';
  import { network, online } from '../service.ts';
  import { t } from '../strings/hub.ts';
  import { reasons } from '../strings/reasons.ts';
  import { abandonJoin, host } from './joining.ts';

  const { invitation }: { invitation?: string } = $props();
  const id = $props.id();
  const { connection, joining } = $derived(online.get());
  let text = $state('');
  let problem = $state<string | null>(null);

  onMount(() => {
    text = invitation ?? '';
    if (invitation !== undefined) void join();
    return abandonJoin;
  });

  async function join(): Promise<void> {
    const code = findCode(text);
    problem = code === null ? t.notACode : null;
    if (code === null) return;
    const failure = await network.joinCode(code, equippedOutfit());
    if (failure !== null && failure !== 'cancelled') problem = reasons.failures[failure];
  }

  function paste(event: ClipboardEvent): void {
    const code = findCode(event.clipboardData?.getData('text') ?? '');
    if (code === null) return;
    event.preventDefault();
    [text, problem] = [code, null];
  }

  /** A keyboard's clipboard puts in a whole message without a paste event. Plain typing is left as it is. */
  function tidy(): void {
    problem = null;
    if (charactersOf(text).length > 2 * CODE_LENGTH) text = findCode(text) ?? text;
  }
</script>

<Screen title={t.privateMatch}>
  {#snippet corner()}<Pip {connection} />{/snippet}
  <LinkNotice />

  <Panel title={t.joinTitle}>
    <form
      onsubmit={(event) => {
        event.preventDefault();
        void join();
      }}
    >
      <label for={id}>{t.codeLabel}</label>
      <input
        {id}
        bind:value={text}
        oninput={tidy}
        onpaste={paste}
        placeholder="····"
        autocapitalize="characters"
        autocomplete="off"
        autocorrect="off"
        spellcheck="false"
        enterkeyhint="go"
        aria-invalid={problem !== null}
        aria-describedby="{id}-problem"
      />
      <p id="{id}-problem" role="alert">{problem}</p>
      <Button type="submit" tone="sun" isWide disabled={joining !== null || charactersOf(text).length < CODE_LENGTH}>
        {joining === 'code' ? t.joining : t.join}
      </Button>
    </form>
  </Panel>

  <Panel title={t.createTitle}>
    <p>{t.createText}</p>
    <Button tone="teal" icon="plus" isWide disabled={joining !== null} onclick={() => host('private')}>
      {t.create}
    </Button>
    <HostingNote pack={save.get('setup').arena} />
  </Panel>
</Screen>

<style>
  form {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
  }

  label {
    font-weight: 800;
  }

  input {
    width: 100%;
    height: 4rem;
    padding-left: 0.35em;
    border: var(--line);
    border-radius: var(--radius);
    background: #fff;
    box-shadow: inset 0 0.25rem 0 #2e1a1421;
    font: 400 2.5rem / 1 var(--display);
    letter-spacing: 0.35em;
    text-align: center;
    text-transform: uppercase;
  }

  [role='alert'] {
    color: var(--red-deep);
    font-weight: 700;
  }
</style>
