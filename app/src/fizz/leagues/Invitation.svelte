<!-- For a player in no club: a new one, or one who has been away. -->
<script lang="ts">
  import type { League } from '../../../../server/protocol/leagues.ts';
  import Panel from '../ui/Panel.svelte';
  import HowItWorks from './HowItWorks.svelte';
  import Stairs from './Stairs.svelte';
  import { t } from './strings.ts';

  const { league }: { league: League } = $props();
  const isNew = $derived(league.bestTier === null);
</script>

<div>
  <Stairs current={league.tier} />
  <Panel>
    <h2>{isNew ? t.newTitle : t.outTitle}</h2>
    <p>{(isNew ? t.newText : t.outText)(t.tiers[league.tier])}</p>
    <HowItWorks rules={league.rules} />
  </Panel>
</div>

<style>
  div {
    display: grid;
    margin-block: auto;
  }

  div > :global(ol) {
    margin: 0 0.1rem -0.19rem;
  }

  div > :global(section) {
    border-top-left-radius: 0;
    border-top-right-radius: 0;
  }

  h2 {
    font-size: 1.5rem;
    text-align: center;
  }

  p {
    margin-top: -0.4rem;
    font-weight: 700;
    line-height: 1.15;
    text-align: center;
  }
</style>
