<script lang="ts">
  import type { LifetimeStats } from '../../../../../server/protocol/progress.ts';
  import Panel from '../../ui/Panel.svelte';
  import { arenaName } from '../../shell/names.ts';
  import { formatCount } from '../figures.ts';
  import { t } from '../strings/profile.ts';

  const { stats }: { stats: LifetimeStats } = $props();
  const COUNTS = ['matches', 'wins', 'blocksBlasted'] as const;
</script>

<Panel title={t.stats}>
  <dl>
    {#each COUNTS as count (count)}
      <div>
        <dt>{t[count]}</dt>
        <dd class="figures">{formatCount(stats[count])}</dd>
      </div>
    {/each}
    <div>
      <dt>{t.favouriteArena}</dt>
      <dd class="word">{stats.favouriteArena === null ? '–' : arenaName(stats.favouriteArena)}</dd>
    </div>
  </dl>
</Panel>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(7rem, 1fr));
    gap: 0.4rem;
    margin: 0;
  }

  div {
    display: flex;
    flex-direction: column-reverse;
    align-items: center;
    padding: 0.3rem 0.25rem;
    border-radius: 0.8rem;
    background: var(--cream-deep);
  }

  dt {
    color: var(--ink-soft);
    font-size: 0.85rem;
    line-height: 1.1;
  }

  dd {
    margin: 0;
    font-size: 1.55rem;
    line-height: 1.7rem;
  }

  .word {
    font: 400 1.15rem / 1.7rem var(--display);
  }
</style>
