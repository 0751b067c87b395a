<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { FizzMap } from '../../../../../sim/fizz/maps/map.ts';
  import Icon from '../../ui/Icon.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Picker from '../../ui/Picker.svelte';
  import MapPicture from '../../shell/MapPicture.svelte';
  import { mapName } from '../../shell/names.ts';
  import { t } from './strings.ts';

  interface Props {
    maps: readonly FizzMap[];
    /** Null is Random. */
    value: FizzMap | null;
    onchange: (map: FizzMap | null) => void;
  }
  const { maps, value, onchange }: Props = $props();

  const isTall = new MediaQuery('(min-height: 780px) and (max-aspect-ratio: 3 / 5)');
  const nameOf = (map: FizzMap | null): string => (map === null ? t.random : mapName(map.name));
</script>

<Panel title={isTall.current ? t.map : `${t.map}: ${nameOf(value)}`}>
  <div class={['maps', { tall: isTall.current }]}>
    <Picker label={t.map} options={[null, ...maps]} {value} {nameOf} hasCaptions={isTall.current} {onchange}>
      {#snippet picture(map)}
        {#if map === null}<span class="random"><Icon name="dice" /></span>{:else}<MapPicture {map} />{/if}
      {/snippet}
    </Picker>
  </div>
</Panel>

<style>
  .maps {
    --columns: 6;
    --picture-aspect: 11 / 13;
    --picker-gap: 0.15rem;
    --picker-padding: 0.125rem;
  }

  .tall {
    --columns: 3;
    --picture-width: 8.2vh;
    --picker-gap: 0.4rem;
    --picker-padding: 0.25rem 0 0.1rem;
  }

  .random {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    background: var(--teal);
    color: var(--cream);
    font-size: 1.6rem;
  }

  .tall .random {
    font-size: 2.4rem;
  }
</style>
