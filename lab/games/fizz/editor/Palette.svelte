<script lang="ts">
  import { BRUSHES } from './brushes.ts';
  import Swatch from './Swatch.svelte';

  let { brush = $bindable(), pack }: { brush: string; pack: string } = $props();
  const id = $props.id();
</script>

<div role="radiogroup" aria-label="Brush">
  {#each BRUSHES as [glyph, name] (glyph)}
    <label title="{name} (key {glyph})">
      <input class="unseen" type="radio" name={id} value={glyph} aria-label={name} bind:group={brush} />
      <Swatch {glyph} {pack} />
      <span aria-hidden="true">{name.replace('Solid, l', 'L')}</span>
      <kbd aria-hidden="true">{glyph}</kbd>
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 2px;
  }

  label {
    position: relative;
    padding: 4px 4px 2px;
    border-radius: 10px;
    color: var(--soft-ink);
    cursor: pointer;
  }

  label:hover {
    background: var(--well);
  }

  label:has(:checked) {
    background: var(--accent);
    color: var(--on-accent);
  }

  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }

  span {
    display: block;
    margin: 2px -4px 0;
    font-size: 0.6875rem;
    font-weight: 600;
    text-align: center;
    white-space: nowrap;
  }

  kbd {
    position: absolute;
    top: 1px;
    left: 1px;
    padding: 0 4px;
    color: var(--ink);
    font-size: 0.6875rem;
  }

  @media (max-width: 560px) {
    div {
      grid-template-columns: repeat(6, minmax(0, 1fr));
    }
  }

  @media (hover: none) {
    kbd {
      display: none;
    }
  }
</style>
