<script lang="ts">
  interface Props {
    label: string;
    hint: string;
    options: readonly number[];
    value: number | undefined;
  }
  let { label, hint, options, value = $bindable() }: Props = $props();
  const id = $props.id();
</script>

<div class="field" role="radiogroup" aria-labelledby={id}>
  <div>
    <b {id}>{label}</b>
    <p class="note">{hint}</p>
  </div>
  <div class="options">
    {#each options as option (option)}
      <label><input class="unseen" type="radio" name={id} value={option} bind:group={value} />{option}</label>
    {/each}
  </div>
</div>

<style>
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 16px;
  }

  b {
    font-size: 0.875rem;
    font-weight: 600;
  }

  .options {
    display: flex;
    min-width: 8rem;
    padding: 3px;
    border-radius: 10px;
    background: var(--well);
  }

  label {
    position: relative;
    flex: 1;
    padding: 5px 14px;
    border-radius: 8px;
    color: var(--soft-ink);
    font-weight: 600;
    text-align: center;
    cursor: pointer;
  }

  label:has(:checked) {
    background: var(--accent);
    color: var(--on-accent);
  }

  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
</style>
