<!-- Says that a value is the last one known, while that is so. -->
<script lang="ts">
  import Button from '../ui/Button.svelte';
  import Icon from '../ui/Icon.svelte';
  import type { Freshness } from './cached.ts';
  import { t } from './strings/stale.ts';

  const { of }: { of: Freshness } = $props();
</script>

{#if of.isStale}
  <div role="status" data-stale>
    <Icon name="clock" />
    <p>{of.value === null ? t.unreachable : t.stale}</p>
    <Button size="small" icon="refresh" aria-label={t.retry} disabled={of.isLoading} onclick={() => of.refresh()} />
  </div>
{/if}

<style>
  div {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.5rem;
    padding: 0.25rem 0.3rem 0.4rem 0.75rem;
    border: var(--line);
    border-radius: var(--radius);
    background: var(--night);
    color: var(--cream);
  }

  p {
    flex: 1;
    font-size: 0.95rem;
    line-height: 1.1;
  }
</style>
