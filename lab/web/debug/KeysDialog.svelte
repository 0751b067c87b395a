<script lang="ts">
  import Dialog from '../shell/Dialog.svelte';
  import type { KeyGroup } from './shortcuts.ts';

  const { groups, onclose }: { groups: readonly KeyGroup[]; onclose: () => void } = $props();
</script>

<Dialog title="Keys" {onclose}>
  <div class="groups">
    {#each groups as { title, rows } (title)}
      <section>
        <h3>{title}</h3>
        <dl>
          {#each rows as { caps, meaning } (meaning)}
            <dt>
              {#each caps as cap (cap)}<kbd>{cap}</kbd>{/each}
            </dt>
            <dd>{meaning}</dd>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
</Dialog>

<style>
  .groups {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
    gap: 20px 24px;
    font-size: 0.8125rem;
  }

  h3 {
    margin-bottom: 8px;
    color: var(--soft-ink);
    font-size: 0.75rem;
    font-weight: 600;
  }

  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 7px 10px;
  }

  kbd {
    margin-right: 4px;
    border: 1px solid var(--line);
    font-size: 0.75rem;
  }
</style>
