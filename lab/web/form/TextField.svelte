<script lang="ts">
  import Problem from './Problem.svelte';

  interface Props {
    label: string;
    hint: string;
    value: string;
    problem: string | undefined;
    range?: string;
    placeholder?: string;
    /** For words, which need more room than a number. */
    isLong?: boolean;
    inputmode?: 'numeric' | 'decimal';
  }
  let { label, hint, value = $bindable(), problem, range, placeholder, isLong = false, inputmode }: Props = $props();
  const id = $props.id();
</script>

<div class={['field', { long: isLong }]}>
  <div>
    <label for={id}>
      {label}
      {#if range}<span class="note">{range}</span>{/if}
    </label>
    <p class="note" id="{id}-hint">{hint}</p>
  </div>
  <input
    class="input figure"
    {id}
    {placeholder}
    {inputmode}
    autocomplete="off"
    spellcheck="false"
    aria-invalid={problem !== undefined}
    aria-describedby="{id}-hint {problem ? `${id}-problem` : ''}"
    bind:value
  />
  <Problem id="{id}-problem" message={problem} />
</div>

<style>
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 8rem;
    align-items: center;
    align-content: start;
    column-gap: 16px;
  }

  .long {
    grid-template-columns: auto minmax(0, 1fr);
  }

  label {
    font-size: 0.875rem;
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  span {
    margin-left: 6px;
    font-weight: 400;
    white-space: nowrap;
  }

  /* Clear of the form's sticky footer. */
  input {
    scroll-margin-bottom: 90px;
  }
</style>
