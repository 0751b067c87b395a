<!-- Chooses a replay: a new file, or one that this browser has kept. -->
<script lang="ts">
  import { live } from '../client/live.svelte.ts';
  import FilePick from '../open/FilePick.svelte';
  import { listKept } from '../open/sources.ts';
  import { counted, lineUp } from '../text/wording.ts';

  interface Props {
    label: string;
    /** The source in use now. */
    chosen?: string | null;
    onpick: (source: string) => void;
  }
  const { label, chosen, onpick }: Props = $props();
  const kept = live(() => {
    // A pick may have put a new file on the shelf.
    void chosen;
    return { load: listKept };
  });
  const files = $derived(kept.reading.value ?? []);
</script>

<FilePick {label} {onpick} />
{#if files.length > 0}
  <div>
    <h3 class="note">Recent files</h3>
    <ul>
      {#each files as { source, name, players, map, steps } (source)}
        <li>
          <button aria-pressed={source === chosen} onclick={() => onpick(source)}>
            <b>{name}</b>
            <span class="note">{lineUp(players)} · {map} · {counted(steps, 'step')}</span>
          </button>
        </li>
      {/each}
    </ul>
  </div>
{/if}

<style>
  h3 {
    margin-block: 6px 4px;
    font-weight: 600;
  }

  ul {
    max-height: 15.5rem;
    margin-inline: -10px;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  button {
    width: 100%;
    padding: 7px 10px;
    border-radius: 9px;
    outline-offset: -2px;
    text-align: left;
  }

  button:hover {
    background: var(--well);
  }

  button[aria-pressed='true'] {
    background: var(--accent-wash);
  }

  button > * {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  b {
    font-size: 0.875rem;
    font-weight: 600;
  }
</style>
