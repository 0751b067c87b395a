<script lang="ts">
  import Icon from '../shell/Icon.svelte';
  import { counted, formatAge, lineUp } from '../text/wording.ts';
  import { viewerHref, type Kept } from './sources.ts';

  const { files, onforget }: { files: readonly Kept[]; onforget: (file: Kept) => void } = $props();
</script>

<ul>
  {#each files as file (file.key)}
    {const age = $derived(formatAge(new Date(file.keptAtMs).toISOString(), Date.now()))}
    <li>
      <a href={viewerHref(file.source)}>
        <b>
          {file.name}{#if file.isDamaged}<em>Damaged</em>{/if}
        </b>
        <span class="note">{[lineUp(file.players), file.map, counted(file.steps, 'step'), age].join(' · ')}</span>
      </a>
      <button aria-label="Forget {file.name}" title="Forget" onclick={() => onforget(file)}>
        <Icon name="close" />
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    margin: -8px -10px;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    border-radius: 10px;
  }

  li:hover {
    background: var(--well);
  }

  a {
    display: grid;
    padding: 9px 10px;
    border-radius: 10px;
    color: inherit;
    text-decoration: none;
    overflow-wrap: anywhere;
  }

  b {
    font-weight: 600;
  }

  em {
    margin-left: 10px;
    padding: 2px 9px;
    border-radius: 99px;
    background: var(--caution-wash);
    color: var(--caution);
    font-size: 0.75rem;
    font-style: normal;
    white-space: nowrap;
  }

  button {
    display: grid;
    place-content: center;
    width: 44px;
    border-radius: 10px;
    color: var(--soft-ink);
  }

  button:hover {
    color: var(--danger);
  }
</style>
