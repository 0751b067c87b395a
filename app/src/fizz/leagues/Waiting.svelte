<!-- For as long as nothing is known of the league. -->
<script lang="ts">
  import { TIERS } from '../../../../server/protocol/leagues.ts';
  import Button from '../ui/Button.svelte';
  import Panel from '../ui/Panel.svelte';
  import { t } from './strings.ts';
  import TierBadge from './TierBadge.svelte';

  const { hasFailed, isLoading, onretry }: { hasFailed: boolean; isLoading: boolean; onretry: () => void } = $props();
  const isBusy = $derived(isLoading || !hasFailed);
</script>

<div class="waiting">
  <Panel>
    <div class={['badges', { busy: isBusy }]}>
      {#each TIERS as tier, step (tier)}
        <span style:--step={step}><TierBadge {tier} size={2.75} isLocked={!isBusy} /></span>
      {/each}
    </div>
    <p role="status">{isBusy ? t.loading : t.failed}</p>
    {#if hasFailed}<Button tone="teal" icon="refresh" data-primary onclick={onretry}>{t.retry}</Button>{/if}
  </Panel>
</div>

<style>
  .waiting {
    margin-block: auto;
  }

  .badges {
    display: flex;
    justify-content: center;
    gap: 0.2rem;
    padding-top: 0.6rem;
  }

  .busy span {
    animation: hop 1.2s calc(var(--step) * 0.1s) infinite;
  }

  p {
    font-size: 1.1rem;
    text-align: center;
  }

  @keyframes hop {
    20% {
      translate: 0 -0.5rem;
    }

    40% {
      translate: 0;
    }
  }
</style>
