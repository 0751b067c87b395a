<script lang="ts">
  import Panel from '../../../web/shell/Panel.svelte';
  import { counted, sentence } from '../../../web/text/wording.ts';
  import type { Review } from './review.ts';
  import Verdict from './Verdict.svelte';

  interface Props {
    review: Review;
    onpoint: (tiles: readonly number[]) => void;
    onmirror: () => void;
  }
  const { review, onpoint, onmirror }: Props = $props();
  const { flaws, errorCount } = $derived(review);
  const warningCount = $derived(flaws.filter(({ isError }) => !isError).length);
  const hasFieldFault = $derived(Object.values(review.fields).some((fault) => fault !== undefined));
</script>

<Panel title="Rules">
  {#snippet tools()}
    {#if errorCount > 0}
      <Verdict tone="bad">{counted(errorCount, 'error')}</Verdict>
    {:else if warningCount > 0}
      <Verdict tone="unsure">Plays, with {counted(warningCount, 'warning')}</Verdict>
    {:else}
      <Verdict tone="good">Every rule holds</Verdict>
    {/if}
  {/snippet}
  <ul>
    {#each flaws as { rule, message, isError, tiles }, index (index)}
      <li onpointerenter={() => onpoint(tiles)} onpointerleave={() => onpoint([])}>
        <b class={{ warning: !isError }}><span class="unseen">{isError ? 'Rule' : 'Warning'}</span> {rule}</b>
        <p>
          {sentence(message)}
          {#if rule === '15'}<button onclick={onmirror}>Mirror from the top left</button>{/if}
        </p>
      </li>
    {/each}
  </ul>
  {#if hasFieldFault}
    <p class="note">A field under Details needs mending.</p>
  {:else if flaws.length === 0}
    <p class="note">A rule that breaks is listed here, and its number is put on the tiles at fault.</p>
  {/if}
</Panel>

<style>
  ul {
    position: relative;
    max-height: 15rem;
    margin-inline: -8px;
    overflow-y: auto;
  }

  li {
    display: grid;
    grid-template-columns: 1.9rem minmax(0, 1fr);
    align-items: start;
    gap: 10px;
    padding: 6px 8px;
    border-radius: 8px;
    font-size: 0.8125rem;
  }

  li:hover {
    background: var(--well);
  }

  b {
    border-radius: 6px;
    background: var(--danger-wash);
    color: var(--danger);
    text-align: center;
  }

  .warning {
    background: var(--caution-wash);
    color: var(--caution);
  }

  button {
    color: var(--accent);
    font-weight: 600;
    text-decoration: underline;
    text-underline-offset: 3px;
  }
</style>
