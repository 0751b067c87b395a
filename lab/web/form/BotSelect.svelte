<script lang="ts">
  import type { GameOffer } from '../../serve/protocol.ts';

  let { label, bots, value = $bindable() }: { label: string; bots: GameOffer['bots']; value: string } = $props();
  const id = $props.id();
</script>

<div class="field">
  <div>
    <label for={id}>{label}</label>
    <p class="note">{bots.find(({ name }) => name === value)?.about}</p>
  </div>
  <select class="input" {id} bind:value>
    {#each bots as { name } (name)}<option value={name}>{name}</option>{/each}
  </select>
</div>

<style>
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 8rem;
    align-items: center;
    gap: 16px;
  }

  label {
    font-size: 0.875rem;
    font-weight: 600;
  }

  select {
    border-color: var(--line-strong);
  }
</style>
