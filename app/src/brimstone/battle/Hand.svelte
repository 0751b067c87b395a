<!-- The player's cards, and then the turrets that are still to place. -->
<script lang="ts">
  import type { Battle } from '../../../../sim/brimstone/battle.ts';
  import { has } from '../../../../sim/brimstone/grid.ts';
  import { Deed } from '../../../../sim/brimstone/plays.ts';
  import Card from '../menus/Card.svelte';
  import { PLAYER } from './duel.ts';
  import type { Plan } from './plan.ts';

  interface Props {
    battle: Battle;
    held: Plan['held'];
    isCommanding: boolean;
    ontap: (deed: number, index: number) => void;
  }
  const { battle, held, isCommanding, ontap }: Props = $props();
  const cards = $derived(
    [battle.hands[PLAYER], battle.items[PLAYER]]
      .flatMap((pile, isItem) =>
        pile.list().map((kind, index) => ({
          card: battle.rules.blueprints[kind],
          deed: isItem ? Deed.turret : Deed.deploy,
          index,
        })),
      )
      .filter(({ card }) => card.role !== 'charm'),
  );

  function isHeld(deed: number, index: number): boolean {
    if (held?.deed === Deed.exchange) return deed === Deed.deploy && has(held.choice, index);
    return held?.deed === deed && held.choice === index;
  }
</script>

<div role="group" aria-label="Your hand" class={{ resting: !isCommanding }} data-carousel>
  {#each cards as { card, deed, index } (`${card.id} ${deed === Deed.turret && index}`)}
    <button
      aria-pressed={isHeld(deed, index)}
      class={{ turret: deed === Deed.turret }}
      onclick={() => ontap(deed, index)}
    >
      <Card {card} isChosen={isHeld(deed, index)} />
    </button>
  {/each}
</div>

<style>
  div {
    --art: clamp(2.9rem, 8vh, 4.4rem);

    display: flex;
    justify-content: safe center;
    gap: 5px;
    min-height: calc(var(--art) + 1.6rem + 4px);
    overflow: auto hidden;
  }

  button {
    flex: 0 1 5.2rem;
    min-width: 3.9rem;
    animation: deal 0.25s ease-out;
  }

  .turret {
    --seam: #8a6a2c;
  }

  .resting :global(canvas) {
    filter: brightness(0.55) saturate(0.6);
  }

  @keyframes deal {
    from {
      opacity: 0;
      scale: 0.8;
    }
  }
</style>
