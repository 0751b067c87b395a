<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Screen from '../../ui/Screen.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import { DIFFICULTIES, OPPONENT_COUNTS, ROUND_COUNTS } from '../../save/format.ts';
  import { save } from '../../save/save.ts';
  import { startLocalMatch } from '../../shell/local-match.ts';
  import { playArenaMusic } from '../../shell/music.ts';
  import { names } from '../../shell/names.ts';
  import ArenaCarousel from './ArenaCarousel.svelte';
  import MapPicker from './MapPicker.svelte';
  import { chosenMap, mapsOf } from './maps.ts';
  import { t } from './strings.ts';

  const setup = $derived(save.get('setup'));

  $effect(() => playArenaMusic(setup.arena));
</script>

<Screen title={t.title}>
  <ArenaCarousel arena={setup.arena} onchange={(arena) => save.set('setup', { arena })} />
  <MapPicker
    maps={mapsOf(setup.arena)}
    value={chosenMap(setup)}
    onchange={(map) => save.set('setup', { map: map?.name ?? null })}
  />
  <Panel>
    <div class="pair">
      <Segmented
        label={t.opponents}
        options={OPPONENT_COUNTS.map((value) => ({ value, label: `${value}` }))}
        value={setup.opponents}
        onchange={(opponents) => save.set('setup', { opponents })}
      />
      <Segmented
        label={t.rounds}
        options={ROUND_COUNTS.map((value) => ({ value, label: `${value}` }))}
        value={setup.rounds}
        onchange={(rounds) => save.set('setup', { rounds })}
      />
    </div>
    <Segmented
      label={t.difficulty}
      options={DIFFICULTIES.map((value) => ({ value, label: names.difficulties[value] }))}
      value={setup.difficulty}
      onchange={(difficulty) => save.set('setup', { difficulty })}
    />
  </Panel>
  {#snippet footer()}
    <Button tone="sun" size="large" icon="play" isWide data-primary onclick={startLocalMatch}>{t.start}</Button>
  {/snippet}
</Screen>

<style>
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.75rem;
  }
</style>
