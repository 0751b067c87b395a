<!-- Whatever is chosen is worn at once. With no server there is no store, and nothing is locked. -->
<script lang="ts">
  import { blastItem, FREE_ITEMS, skinItem, type ItemId } from '../../../../../server/protocol/items.ts';
  import { BLASTS, CHUGGERS, SKINS } from '../../../../../sim/fizz/wardrobe.ts';
  import { drawBlastPreview } from '../../../../boards/fizz/pictures.ts';
  import { serverAddress } from '../../../core/native/server-address.ts';
  import Button from '../../ui/Button.svelte';
  import Canvas from '../../../core/ui/Canvas.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Picker from '../../ui/Picker.svelte';
  import Screen from '../../ui/Screen.svelte';
  import { equippedOutfit, save } from '../../save/save.ts';
  import { names, skinName } from '../../shell/names.ts';
  import Podium from '../../shell/Podium.svelte';
  import Portrait from '../../shell/Portrait.svelte';
  import { progress } from '../../shell/progress.ts';
  import { wear } from '../../shell/wear.ts';
  import { t } from './strings.ts';

  const outfit = $derived(equippedOutfit());
  const parts = $derived(progress.get());
  let isDancing = $state(false);
  let offered = $state<ItemId | null>(null);

  function sourceOf(id: ItemId): string | null {
    return serverAddress() === null || (parts?.owns(id) ?? FREE_ITEMS.includes(id)) ? null : t.store;
  }
</script>

<Screen title={t.title}>
  <div class="stage">
    <div class="podium">
      <Podium
        {outfit}
        state={isDancing ? 'victory' : 'idle'}
        label="{names.chuggers[outfit.chugger]}, {skinName(outfit.skin)}"
      />
    </div>
    <div class="dance">
      <Button
        size="small"
        tone={isDancing ? 'sun' : 'cream'}
        icon="trophy"
        aria-label={t.victory}
        aria-pressed={isDancing}
        onclick={() => (isDancing = !isDancing)}
      />
    </div>
    <div class="skins">
      <Picker
        label={t.skin}
        options={SKINS[outfit.chugger] as readonly string[]}
        value={outfit.skin}
        nameOf={skinName}
        cue="equip"
        sourceOf={(skin) => sourceOf(skinItem(outfit.chugger, skin))}
        onlocked={(skin) => (offered = skinItem(outfit.chugger, skin))}
        onchange={(skin) => wear({ ...outfit, skin })}
      >
        {#snippet picture(skin)}<Portrait outfit={{ ...outfit, skin }} />{/snippet}
      </Picker>
    </div>
  </div>
  <div class="rows">
    <Panel title={names.chuggers[outfit.chugger]}>
      <p>{t.about[outfit.chugger]}</p>
      <Picker
        label={t.chugger}
        options={CHUGGERS}
        value={outfit.chugger}
        nameOf={(chugger) => names.chuggers[chugger]}
        hasCaptions={false}
        cue="equip"
        onchange={(chugger) => wear({ ...outfit, chugger, skin: save.get('skins')[chugger] })}
      >
        {#snippet picture(chugger)}
          <Portrait
            outfit={{ chugger, skin: save.get('skins')[chugger] }}
            mood={chugger === outfit.chugger ? 'happy' : 'calm'}
          />
        {/snippet}
      </Picker>
    </Panel>
    <Panel title="{t.blast}: {names.blasts[outfit.blast]}">
      <Picker
        label={t.blast}
        options={BLASTS}
        value={outfit.blast}
        nameOf={(blast) => names.blasts[blast]}
        hasCaptions={false}
        cue="equip"
        sourceOf={(blast) => sourceOf(blastItem(blast))}
        onlocked={(blast) => (offered = blastItem(blast))}
        onchange={(blast) => wear({ ...outfit, blast })}
      >
        {#snippet picture(blast)}
          <span class="floor">
            <Canvas
              framesPerSecond={blast === outfit.blast ? 20 : 0}
              draw={(context, { width, seconds }) => drawBlastPreview(context, blast, width, seconds)}
            />
          </span>
        {/snippet}
      </Picker>
    </Panel>
  </div>
</Screen>

{#if offered !== null && parts !== null}<parts.OfferDialog id={offered} onclose={() => (offered = null)} />{/if}

<style>
  .stage {
    position: relative;
    display: grid;
    flex: 1;
    grid-template-columns: 1fr 6.25rem;
    align-items: center;
    width: min(100%, max(21rem, 46vh));
    min-height: 12.5rem;
    margin-inline: auto;
  }

  .podium {
    position: relative;
    height: 100%;
    margin-inline: -2rem -1.25rem;
  }

  .dance {
    position: absolute;
    top: 0;
    left: 0;
  }

  .skins {
    --columns: 1;
    --picture-width: min(4.5rem, 9.5vh);
    --picker-padding: 0.25rem 0 0.1rem;
    position: relative;
  }

  .rows {
    --columns: 4;
    display: grid;
    gap: 0.75rem;
    width: min(100%, max(21rem, 46vh));
    margin-inline: auto;
  }

  p {
    margin-block: -0.3rem -0.1rem;
    color: var(--ink-soft);
    font-size: 0.9rem;
  }

  .floor {
    position: absolute;
    inset: 0;
    padding: 4%;
    background: var(--night);
  }
</style>
