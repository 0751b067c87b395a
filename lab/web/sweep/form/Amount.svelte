<!-- A short field for a number, between the words that name it and its unit. -->
<script lang="ts">
  interface Props {
    label: string;
    value: string;
    isInvalid: boolean;
    unit?: string;
    placeholder?: string;
  }
  let { label, value = $bindable(), isInvalid, unit = '', placeholder }: Props = $props();
</script>

<label class="note">
  {label}
  <input
    class="input figure"
    inputmode="decimal"
    autocomplete="off"
    aria-invalid={isInvalid}
    {placeholder}
    bind:value
  />
  {unit}
</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 6px;
    white-space: nowrap;
  }

  input {
    width: 4.25rem;
    color: var(--ink);
    font-size: 0.875rem;
  }
</style>
