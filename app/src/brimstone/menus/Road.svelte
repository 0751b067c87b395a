<!-- Home: the campaign's encounters, in order. -->
<script lang="ts">
  import { CAMPAIGN } from '../../../../sim/brimstone/data/shipped.generated.ts';
  import type { Rules } from '../../../../sim/brimstone/rules.ts';
  import type { Progress } from '../save.ts';
  import Portrait from './Portrait.svelte';

  interface Props {
    progress: Progress;
    rules: Rules;
    /** The encounter whose battle is in play. */
    paused: number | undefined;
    onencounter: (index: number) => void;
    onsheet: (sheet: 'rules' | 'settings') => void;
  }
  const { progress, rules, paused, onencounter, onsheet }: Props = $props();
  const { encounters } = CAMPAIGN;
  const next = $derived(paused ?? Math.min(progress.won, encounters.length - 1));

  function noteOn(index: number): string {
    if (index === paused) return 'Battle in progress';
    if (index < progress.won) return 'Won';
    const { length } = encounters[index].rewards;
    return index > progress.won ? 'Locked' : `Win ${length} new ${length === 1 ? 'card' : 'cards'}`;
  }
</script>

<main data-screen="home">
  <header>
    <h1>Brimstone</h1>
    <p class="faint">
      {progress.won === encounters.length ? 'The throne has fallen' : `${progress.won} of ${encounters.length} won`}
      · {progress.collection.length} of {rules.cardCount} cards
    </p>
  </header>
  <ol>
    {#each encounters as { title, arena }, index (index)}
      <li>
        <button
          class={['slab', { next: index === next }]}
          disabled={index > progress.won || (paused !== undefined && index !== paused)}
          onclick={() => onencounter(index)}
          {@attach (button) => void (index === next && button.scrollIntoView({ block: 'nearest' }))}
        >
          <span class="face"><Portrait look={rules.byId.get(arena.sides[1].hero ?? '')?.look ?? null} /></span>
          <span><b>{index + 1}. {title}</b><span class="faint">{noteOn(index)}</span></span>
          {#if index < progress.won}<span class="won" aria-hidden="true"></span>{/if}
        </button>
      </li>
    {/each}
  </ol>
  <button class="key go" onclick={() => onencounter(next)}>
    {paused === undefined ? 'Play' : 'Resume the battle'}
  </button>
  <div class="row">
    <button class="key" onclick={() => onsheet('rules')}>How to play</button>
    <button class="key" onclick={() => onsheet('settings')}>Settings</button>
  </div>
</main>

<style>
  main {
    display: grid;
    grid-template: auto minmax(0, max-content) auto auto / min(28rem, 100% - 8px);
    place-content: center;
    gap: 8px;
  }

  header {
    padding-top: 0.6rem;
    text-align: center;
  }

  h1 {
    background: linear-gradient(#fff0b0 20%, var(--sulphur) 45%, #ff6a2c 80%) text;
    color: transparent;
    font-size: 3rem;
    font-weight: 800;
    letter-spacing: 0.04em;
    text-transform: uppercase;
  }

  ol {
    display: grid;
    gap: 6px;
    overflow-y: auto;
  }

  .slab {
    display: grid;
    grid-template-columns: 3.9rem 1fr auto;
    align-items: center;
    gap: 0.7rem;
    width: 100%;
    padding: 0 1rem 0 0;
    overflow: hidden;
    text-align: left;
  }

  .slab.next {
    border-color: var(--sulphur);
    background: #3a2a25;
  }

  .slab:disabled {
    opacity: 0.6;
    cursor: default;
  }

  .face {
    height: 3.6rem;
  }

  :disabled .face {
    filter: grayscale(0.8) brightness(0.7);
  }

  b {
    display: block;
    font-size: 1.1rem;
  }

  .won {
    width: 0.6rem;
    height: 1.1rem;
    border: solid #7fe39a;
    border-width: 0 3px 3px 0;
    rotate: 40deg;
  }
</style>
