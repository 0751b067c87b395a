<!-- The choice is sent once, on closing, since every change asks the others to get ready again. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { arenaItem } from '../../../../../server/protocol/items.ts';
  import { ROUND_COUNTS } from '../../../../../server/protocol/lobby.ts';
  import { SPAWN_GLYPH, tilesWith } from '../../../../../sim/fizz/maps/map.ts';
  import { PACKS } from '../../../../../sim/fizz/maps/shipped.generated.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Picker from '../../ui/Picker.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import type { Room } from '../../net/network-types.ts';
  import { owns } from '../../progress/belongings.ts';
  import HostingNote from '../../progress/HostingNote.svelte';
  import MapPicture from '../../shell/MapPicture.svelte';
  import { arenaName, mapName } from '../../shell/names.ts';
  import { attempt, network, online } from '../service.ts';
  import { t } from '../strings/room.ts';

  const { room, onclose }: { room: Room; onclose: () => void } = $props();
  const choice = $state(untrack(() => ({ ...room.settings })));
  const players = $derived(room.slots.filter((slot) => slot !== null).length);
  const maps = $derived(online.get().maps.filter(({ grid }) => tilesWith(grid, SPAWN_GLYPH).length >= players));
  const chosen = $derived(maps.find(({ name }) => name === choice.map) ?? maps[0]);
  const pack = $derived(chosen.pack);

  function confirm(): void {
    // An arena that was only looked at leaves the lobby on its map.
    const isNew = choice.map !== room.settings.map && (pack === null || owns(arenaItem(pack)));
    void attempt(network.configure({ rounds: choice.rounds, map: isNew ? choice.map : undefined }));
    onclose();
  }
</script>

<Dialog title={t.match} onclose={confirm}>
  <Segmented
    label={t.arena}
    isLabelHidden
    options={PACKS.map(({ id }) => ({ value: id, label: arenaName(id) }))}
    value={pack}
    onchange={(id) => (choice.map = maps.find((map) => map.pack === id)?.name ?? choice.map)}
  />
  {#if pack !== null}<HostingNote {pack} />{/if}
  <div class="maps">
    <Picker
      label={t.map}
      options={maps.filter((map) => map.pack === pack)}
      value={chosen}
      nameOf={({ name }) => mapName(name)}
      onchange={({ name }) => (choice.map = name)}
    >
      {#snippet picture(map)}<MapPicture {map} />{/snippet}
    </Picker>
  </div>
  <Segmented
    label={t.rounds}
    options={ROUND_COUNTS.map((value) => ({ value, label: String(value) }))}
    value={choice.rounds}
    onchange={(rounds) => (choice.rounds = rounds)}
  />
  {#snippet actions()}<Button tone="sun" onclick={confirm}>{t.done}</Button>{/snippet}
</Dialog>

<style>
  .maps {
    --columns: 3;
    --picture-aspect: 11 / 13;
    --picture-width: 4rem;
    --picker-padding: 0.25rem 0 0.1rem;
    overflow-wrap: anywhere;
  }
</style>
