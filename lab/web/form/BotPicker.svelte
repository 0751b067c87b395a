<script lang="ts">
  import type { GameOffer } from '../../serve/protocol.ts';
  import Icon from '../shell/Icon.svelte';

  interface Props {
    bots: GameOffer['bots'];
    copies: Readonly<Record<string, number>>;
    onchange: (name: string, copies: number) => void;
  }
  const { bots, copies, onchange }: Props = $props();
</script>

<ul>
  {#each bots as { name, about } (name)}
    {const count = $derived(copies[name])}
    <li class={{ entered: count > 0 }}>
      <div>
        <b>{name}</b>
        <p class="note">{about}</p>
      </div>
      <button
        type="button"
        class="button square"
        aria-label="Remove one {name}"
        aria-disabled={count === 0}
        onclick={() => onchange(name, Math.max(0, count - 1))}
      >
        <Icon name="minus" />
      </button>
      <output class="figure" aria-label="Entries of {name}">{count}</output>
      <button type="button" class="button square" aria-label="Add {name}" onclick={() => onchange(name, count + 1)}>
        <Icon name="plus" />
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 6px;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto 2rem auto;
    align-items: center;
    padding: 9px 10px 9px 14px;
    border: 1px solid var(--line);
    border-radius: 12px;
  }

  .entered {
    border-color: transparent;
    background: var(--accent-wash);
  }

  div {
    padding-right: 12px;
  }

  b,
  output {
    font-weight: 620;
  }

  output {
    text-align: center;
  }
</style>
