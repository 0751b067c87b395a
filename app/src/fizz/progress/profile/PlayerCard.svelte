<!-- The player's loadout, name and level. -->
<script lang="ts">
  import type { Profile } from '../../../../../server/protocol/progress.ts';
  import Button from '../../ui/Button.svelte';
  import { online } from '../../online/service.ts';
  import NameDialog from '../../online/social/NameDialog.svelte';
  import { equippedOutfit } from '../../save/save.ts';
  import { names, skinName } from '../../shell/names.ts';
  import { nav } from '../../shell/nav.ts';
  import Podium from '../../shell/Podium.svelte';
  import { formatCount } from '../figures.ts';
  import LevelBadge from '../LevelBadge.svelte';
  import { ownName } from '../own-name.ts';
  import { t } from '../strings/profile.ts';
  import XpBar from '../XpBar.svelte';

  const { profile }: { profile: Profile } = $props();
  const { connection, me } = $derived(online.get());
  const outfit = $derived(equippedOutfit());
  let isRenaming = $state(false);
</script>

<section>
  <div class="stage" data-decoration><Podium {outfit} state="idle" /></div>
  <div class="who">
    <h2>{ownName.value ?? names.chuggers[outfit.chugger]}</h2>
    <p>{names.chuggers[outfit.chugger]} · {skinName(outfit.skin)} · {names.blasts[outfit.blast]}</p>
    <div class="buttons">
      <Button size="small" icon="shirt" aria-label={t.change} onclick={() => nav.push('characters')} />
      <Button
        size="small"
        icon="edit"
        aria-label={t.rename}
        disabled={connection !== 'online'}
        onclick={() => (isRenaming = true)}
      />
    </div>
  </div>
  <div class="level">
    <LevelBadge level={profile.level} />
    <div>
      <p>
        <b class="figures">{t.xp(formatCount(profile.xp))}</b>
        {t.toGo(formatCount(profile.xpToNextLevel), profile.level + 1)}
      </p>
      <XpBar level={profile.level} share={profile.levelProgress} />
    </div>
  </div>
</section>

{#if isRenaming && me !== null}<NameDialog current={me.name} onclose={() => (isRenaming = false)} />{/if}

<style>
  section {
    display: grid;
    flex: none;
    grid-template-columns: 9rem minmax(0, 1fr);
    overflow: hidden;
    border: var(--line);
    border-radius: 1.25rem;
    background: var(--night);
    box-shadow: 0 0.25rem 0 #2e1a1459;
  }

  .stage {
    position: relative;
    min-height: 8.5rem;
    margin-top: 0.9rem;
  }

  .who {
    position: relative;
    display: grid;
    align-content: center;
    gap: 0.3rem;
    padding: 0.6rem 0.6rem 0.2rem 0;
  }

  h2 {
    font-size: 1.5rem;
    overflow-wrap: anywhere;
  }

  p {
    font-size: 0.9rem;
    line-height: 1.15;
  }

  .buttons {
    display: flex;
    gap: 0.4rem;
    margin-top: 0.15rem;
  }

  .level {
    --badge-size: 3.1rem;
    position: relative;
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.5rem;
    padding: 0.3rem 0.8rem 0.65rem 0.6rem;
  }

  .level p {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 0.5rem;
    margin-bottom: 0.15rem;
  }

  b {
    color: var(--teal-bright);
    font-size: 1.1rem;
  }
</style>
