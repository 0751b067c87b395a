<!-- Before an encounter: who waits there, and the choice of a hero and a loadout. -->
<script lang="ts">
  import { LOADOUT_CARDS } from '../../../../sim/brimstone/data/card-set.ts';
  import { CAMPAIGN } from '../../../../sim/brimstone/data/shipped.generated.ts';
  import { NEUTRAL } from '../../../../sim/brimstone/grid.ts';
  import type { Blueprint, Rules } from '../../../../sim/brimstone/rules.ts';
  import { describeItems, describePassives } from '../../../boards/brimstone/card-text.ts';
  import { captionOfCard, SERVED } from '../battle/captions.ts';
  import type { Progress } from '../save.ts';
  import Card from './Card.svelte';
  import Words from './Words.svelte';

  interface Props {
    index: number;
    progress: Progress;
    rules: Rules;
    onfight: () => void;
    onback: () => void;
  }
  const { index, progress, rules, onfight, onback }: Props = $props();
  const { title, story, arena } = $derived(CAMPAIGN.encounters[index]);
  const { hero, cards } = $derived(progress.muster);
  const find = (id = ''): Blueprint => rules.byId.get(id)!;
  const foe = $derived(find(arena.sides[1].hero));
  const fresh = $derived(CAMPAIGN.encounters[progress.won - 1]?.rewards ?? []);
  const excess = $derived(cards.length - LOADOUT_CARDS);

  let read = $state<string>();
  const shown = $derived(find(read ?? hero));
  const caption = $derived(
    shown.role === 'hero'
      ? { title: `${shown.name} · ${shown.hp} HP`, lines: [describeItems(rules, shown.items)] }
      : captionOfCard(shown),
  );
</script>

<main data-screen="camp">
  <h1>{title}</h1>
  <div class="choices">
    <section class="slab" aria-label="The encounter">
      <p>{story}</p>
      <p class="faint"><b class="foe">{foe.name}</b> has {arena.sides[1].hp ?? foe.hp} HP.</p>
      {#each arena.obstacles as { at, terrain, seat = NEUTRAL } (at)}
        {const effect = $derived(describePassives(find(terrain), SERVED[seat]))}
        {#if effect}<p class="faint">{effect}</p>{/if}
      {/each}
    </section>
    <h2>Your hero</h2>
    <div class="cards">
      {#each rules.blueprints.filter(({ role }) => role === 'hero') as card (card.id)}
        <button aria-pressed={card.id === hero} onclick={() => progress.set('progress', { hero: (read = card.id) })}>
          <Card {card} isChosen={card.id === hero} />
        </button>
      {/each}
    </div>
    <h2>
      Your loadout <span class="faint">{cards.length} of {LOADOUT_CARDS}. Tap a card to take it or leave it.</span>
    </h2>
    <div class="cards">
      {#each progress.collection as id (id)}
        <button aria-pressed={cards.includes(id)} onclick={() => progress.toggleCard((read = id))}>
          <Card card={find(id)} isChosen={cards.includes(id)} />
          {#if fresh.includes(id)}<i>New</i>{/if}
        </button>
      {/each}
    </div>
  </div>
  <Words {caption} />
  <div class="row">
    <button class="key" onclick={onback}>Back</button>
    <button class="key go" disabled={excess !== 0} onclick={onfight}>
      {excess === 0 ? 'Fight' : excess > 0 ? `Leave ${excess} out` : `Take ${-excess} more`}
    </button>
  </div>
</main>

<style>
  main {
    display: grid;
    grid-template: auto minmax(0, max-content) auto auto / min(44rem, 100%);
    place-content: center;
    gap: 6px;
  }

  h1 {
    color: var(--sulphur);
    font-size: 1.5rem;
    text-align: center;
  }

  h2 {
    margin: 0.5rem 0 0.2rem;
    font-size: 1.05rem;
  }

  h2 span {
    font-size: 0.8rem;
    font-weight: 500;
  }

  .choices {
    padding: 0 2px 4px;
    overflow-y: auto;
  }

  .foe {
    color: var(--side-1);
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5rem, 1fr));
    gap: 6px;
  }

  .cards button {
    position: relative;
  }

  i {
    position: absolute;
    top: 3.2rem;
    left: 2px;
    padding: 0 0.3em;
    border-radius: 0 0.4em 0 0;
    background: #7fe39a;
    color: #10240f;
    font-size: 0.8rem;
    font-style: normal;
    font-weight: 800;
  }

  .go {
    flex: 3 1 0;
  }
</style>
