<!-- A tight panel whose title is its finding. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../shell/Icon.svelte';

  interface Props {
    title: string;
    tone?: 'good' | 'caution';
    tools?: Snippet;
    children: Snippet;
  }
  const { title, tone, tools, children }: Props = $props();
  const id = $props.id();
</script>

<section class="card" aria-labelledby={id}>
  <header>
    {#if tone}<span class={tone}><Icon name={tone === 'good' ? 'check' : 'fork'} size={15} /></span>{/if}
    <h2 {id}>{title}</h2>
    {@render tools?.()}
  </header>
  {@render children()}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }

  header {
    display: flex;
    align-items: center;
    gap: 9px;
    min-height: 27px;
  }

  h2 {
    flex: 1;
    font-variant-numeric: tabular-nums;
    line-height: 1.25;
  }

  header :global(.button) {
    min-height: 30px;
    padding-inline: 10px;
    font-size: 0.8125rem;
  }

  span {
    display: flex;
    padding: 6px;
    border-radius: 50%;
    background: var(--accent-wash);
    color: var(--accent);
  }

  .caution {
    background: var(--caution-wash);
    color: var(--caution);
  }
</style>
