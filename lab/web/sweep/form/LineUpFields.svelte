<script lang="ts">
  import type { GameOffer } from '../../../serve/protocol.ts';

  let { offer, bots = $bindable() }: { offer: GameOffer; bots: string[] } = $props();
</script>

{#each bots.keys() as seat (seat)}
  <select class="input" aria-label="Player {seat + 1}" bind:value={bots[seat]}>
    {#each offer.bots as { name, about } (name)}<option value={name} title={about}>{name}</option>{/each}
  </select>
{/each}

<style>
  select {
    flex: 1 1 5.5rem;
    width: 5.5rem;
  }

  @media (max-width: 560px) {
    select {
      flex-basis: 40%;
    }
  }
</style>
