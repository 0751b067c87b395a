<!-- What is still to be earned before the server's day ends. -->
<script lang="ts">
  import type { Profile } from '../../../../../server/protocol/progress.ts';
  import Icon from '../../ui/Icon.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Cubes from '../Cubes.svelte';
  import { t } from '../strings/profile.ts';

  const { today }: { today: Profile['today'] } = $props();
</script>

<Panel title={t.today}>
  <p>
    <Icon name="trophy" /><span>{t.firstWin}</span>
    <b>
      {#if today.firstWinCubes > 0}<Cubes count={today.firstWinCubes} isGain />{:else}<Icon
          name="check"
          label={t.earned}
        />{/if}
    </b>
  </p>
  <p><Icon name="bot" /><span>{t.soloLeft}</span><b class="figures">{today.soloMatchesLeft}</b></p>
</Panel>

<style>
  p {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding-inline: 0.25rem;
    line-height: 1.1;
  }

  span {
    flex: 1;
  }

  b {
    font-size: 1.2rem;
  }
</style>
