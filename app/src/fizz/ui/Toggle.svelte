<script lang="ts">
  import { playCue } from './feedback.ts';

  interface Props {
    label: string;
    hint?: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
  }
  const { label, hint, checked, onchange }: Props = $props();
  const id = $props.id();
</script>

<button
  type="button"
  role="switch"
  aria-checked={checked}
  aria-labelledby="{id}-label"
  aria-describedby={hint === undefined ? undefined : `${id}-hint`}
  onclick={() => {
    playCue('tap');
    onchange(!checked);
  }}
>
  <span class="words">
    <b id="{id}-label">{label}</b>
    {#if hint !== undefined}<small id="{id}-hint">{hint}</small>{/if}
  </span>
  <span class="track"><span class="knob"></span></span>
</button>

<style>
  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.75rem;
    width: 100%;
    min-height: var(--target);
    border-radius: 0.5rem;
    text-align: left;
  }

  .words {
    display: grid;
  }

  b {
    font-size: 1.05rem;
    font-weight: 800;
  }

  small {
    color: var(--ink-soft);
    font-size: 0.875rem;
    line-height: 1.15;
  }

  .track {
    display: flex;
    flex: none;
    align-items: center;
    width: 3.6rem;
    height: 2rem;
    border: var(--line);
    border-radius: 1rem;
    background: #cdb893;
    box-shadow: inset 0 0.2rem 0 #2e1a1433;
    transition: background 0.15s;
  }

  .knob {
    width: 2rem;
    height: 2rem;
    margin-left: -0.1875rem;
    border: var(--line);
    border-radius: 50%;
    background: #fff;
    box-shadow: inset 0 -0.22rem 0 #2e1a1426;
    transition: translate 0.25s var(--spring);
  }

  [aria-checked='true'] .track {
    background: var(--teal);
  }

  [aria-checked='true'] .knob {
    background: var(--sun);
    translate: 1.6rem;
  }
</style>
