<script lang="ts">
  import { untrack } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { network } from '../service.ts';
  import { reasons } from '../strings/reasons.ts';
  import { t } from '../strings/social.ts';

  /** Far more than a name, so that one which is too long is refused in words and not cut short. */
  const MAX_TYPED_CHARACTERS = 100;

  interface Props {
    current: string;
    /** The player has only the name that the server made up. */
    isFirst?: boolean;
    onclose: () => void;
  }
  const { current, isFirst = false, onclose }: Props = $props();
  const id = $props.id();
  let name = $state(untrack(() => (isFirst ? '' : current)));
  let problem = $state<string | null>(null);
  let isSaving = $state(false);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    isSaving = true;
    const refusal = await network.rename(name);
    isSaving = false;
    if (refusal === null) onclose();
    else problem = reasons.names[refusal] ?? reasons.failures.unreachable;
  }
</script>

<Dialog title={isFirst ? t.askName : t.yourName} {onclose}>
  <form onsubmit={submit}>
    <input
      bind:value={name}
      oninput={() => (problem = null)}
      placeholder={current}
      maxlength={MAX_TYPED_CHARACTERS}
      autocapitalize="words"
      autocomplete="off"
      autocorrect="off"
      spellcheck="false"
      enterkeyhint="done"
      aria-label={t.yourName}
      aria-invalid={problem !== null}
      aria-describedby={id}
    />
    <p {id} class={{ problem }} aria-live="polite">{problem ?? t.nameHint}</p>
    <Button type="submit" tone="sun" disabled={isSaving || name.trim() === ''}>{t.save}</Button>
    <Button cue="back" onclick={onclose}>{isFirst ? t.keep(current) : t.cancel}</Button>
  </form>
</Dialog>

<style>
  form {
    display: grid;
    gap: 0.6rem;
  }

  input {
    width: 100%;
    height: 3.5rem;
    padding-inline: 0.5rem;
    border: var(--line);
    border-radius: var(--radius);
    background: #fff;
    box-shadow: inset 0 0.25rem 0 #2e1a1421;
    font: 400 1.5rem / 1 var(--display);
    text-align: center;
  }

  p {
    min-height: 2.5em;
    font-size: 1rem;
  }

  .problem {
    color: var(--red-deep);
    font-weight: 700;
  }
</style>
