<script lang="ts">
  import type { PieceFrame } from '../../../../sim/brimstone/frame.ts';
  import type { Rules } from '../../../../sim/brimstone/rules.ts';
  import Portrait from '../menus/Portrait.svelte';
  import { PLAYER } from './duel.ts';

  const { timeline, rules }: { timeline: readonly PieceFrame[]; rules: Rules } = $props();
</script>

<ol aria-label="Turn order">
  {#each timeline as { id, seat }, at (at)}
    {const { look, name } = $derived(rules.byId.get(id)!)}
    <li class={{ foe: seat !== PLAYER }} style:color="var(--side-{seat})">
      {#if at < 2}<small aria-hidden="true">{at === 0 ? 'Now' : 'Next'}</small>{/if}
      <span class="face"><Portrait {look} /></span>
      <span class="unseen">{seat === PLAYER ? 'Your' : 'Enemy'} {name}</span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 1cqh;
  }

  small {
    display: block;
    color: var(--ash);
    font-size: 0.75rem;
    font-weight: 700;
    text-align: center;
  }

  .face {
    display: block;
    width: min(9.5cqh, 11cqw);
    aspect-ratio: 1;
    overflow: hidden;
    border: 3px solid;
    border-radius: 50%;
  }

  .foe .face {
    border-radius: 14%;
  }

  li:first-child small {
    color: var(--sulphur);
  }

  li:first-child .face {
    width: min(11.5cqh, 13cqw);
    box-shadow: 0 0 10px 1px var(--sulphur);
  }
</style>
