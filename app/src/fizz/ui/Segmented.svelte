<script lang="ts" generics="T">
  import { playCue } from './feedback.ts';

  interface Props {
    label: string;
    isLabelHidden?: boolean;
    options: readonly { readonly value: T; readonly label: string }[];
    value: T;
    onchange: (value: T) => void;
  }
  const { label, isLabelHidden = false, options, value, onchange }: Props = $props();
  const id = $props.id();
</script>

<div class="field">
  <b {id} class={{ unseen: isLabelHidden }}>{label}</b>
  <div class="options" role="radiogroup" aria-labelledby={id}>
    {#each options as option (option.value)}
      <button
        type="button"
        role="radio"
        aria-checked={option.value === value}
        onclick={() => {
          playCue('tap');
          onchange(option.value);
        }}
      >
        {option.label}
      </button>
    {/each}
  </div>
</div>

<style>
  .field {
    display: grid;
    gap: 0.15rem;
  }

  b {
    font-size: 1.05rem;
    font-weight: 800;
  }

  .options {
    display: flex;
    border-radius: 0.85rem;
    background: var(--cream-deep);
    box-shadow: inset 0 0.18rem 0 #2e1a1426;
  }

  button {
    flex: 1 1 0;
    min-width: var(--target);
    min-height: var(--target);
    padding: 0 0.15rem 0.1rem;
    border: var(--line);
    border-color: transparent;
    border-radius: 0.85rem;
    color: var(--ink-soft);
    font: 400 1.05rem / 1 var(--display);
  }

  [aria-checked='true'] {
    border-color: var(--ink);
    background: var(--sun);
    box-shadow:
      inset 0 -0.22rem 0 var(--sun-deep),
      inset 0 0.12rem 0 #ffffff80;
    color: var(--ink);
    animation: pop-in 0.25s var(--spring);
  }
</style>
