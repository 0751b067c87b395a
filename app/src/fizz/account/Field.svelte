<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Button from '../ui/Button.svelte';
  import { t } from './strings/account.ts';

  /** More than the server takes, so that what is too long is refused in words and not cut short. */
  const MAX_TYPED_CHARACTERS = 400;

  interface Props extends HTMLInputAttributes {
    label: string;
    value: string;
    isSecret?: boolean;
  }
  let { label, value = $bindable(), isSecret = false, ...rest }: Props = $props();
  const id = $props.id();
  let isShown = $state(false);
</script>

<div>
  <label for={id}>{label}</label>
  <input
    {id}
    bind:value
    type={isSecret && !isShown ? 'password' : 'text'}
    maxlength={MAX_TYPED_CHARACTERS}
    autocapitalize="off"
    autocorrect="off"
    spellcheck="false"
    {...rest}
  />
  {#if isSecret}
    <Button
      icon="eye"
      tone={isShown ? 'teal' : 'cream'}
      aria-label={t.showPassword}
      aria-pressed={isShown}
      onclick={() => (isShown = !isShown)}
    />
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15rem 0.4rem;
  }

  label {
    width: 100%;
    padding-left: 0.3rem;
    font: 400 1rem / 1.1 var(--display);
    letter-spacing: 0.02em;
    text-align: left;
  }

  input {
    flex: 1;
    width: 0;
    height: 3rem;
    padding-inline: 0.7rem;
    border: var(--line);
    border-radius: var(--radius);
    background: #fff;
    box-shadow: inset 0 0.25rem 0 #2e1a1421;
    font-size: 1.15rem;
  }
</style>
