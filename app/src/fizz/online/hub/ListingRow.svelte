<script lang="ts">
  import type { FizzMap } from '../../../../../sim/fizz/maps/map.ts';
  import { playCue } from '../../ui/feedback.ts';
  import Icon from '../../ui/Icon.svelte';
  import { mapName } from '../../shell/names.ts';
  import MapTile from '../MapTile.svelte';
  import { t } from '../strings/hub.ts';
  import { isFull, type Listing } from './listings.ts';

  interface Props {
    row: Listing;
    map: FizzMap | null;
    disabled: boolean;
    onclick: () => void;
  }
  const { row, map, disabled, onclick }: Props = $props();
</script>

<button
  type="button"
  class={{ full: isFull(row) }}
  {disabled}
  onclick={() => {
    playCue('tap');
    onclick();
  }}
>
  <MapTile {map} />
  <span class="words">
    <b>{row.hostName}</b>
    <span>{mapName(row.map)}</span>
    <small>{t.bestOf(row.rounds)} · {Math.round(row.pingMs)}&nbsp;ms</small>
  </span>
  <span class="side">
    <span class="figures" role="img" aria-label={t.places(row.players, row.seats)}>
      <Icon name="people" />
      {row.players}/{row.seats}
    </span>
    <span class="action">{isFull(row) ? t.full : t.join}</span>
  </span>
</button>

<style>
  button {
    display: grid;
    grid-template-columns: 3.2rem minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.6rem;
    width: 100%;
    padding: 0.45rem 0.6rem 0.7rem 0.5rem;
    border: var(--line);
    border-radius: var(--radius);
    background: var(--cream);
    box-shadow:
      inset 0 -0.25rem 0 var(--cream-deep),
      0 0.2rem 0 #2e1a1459;
    color: var(--ink);
    line-height: 1.15;
    text-align: left;
    transition: scale 0.25s var(--spring);
  }

  button:active {
    scale: 0.97;
  }

  .words,
  .side {
    display: grid;
    overflow-wrap: anywhere;
  }

  b {
    font: 400 1.2rem / 1.05 var(--display);
  }

  small {
    color: var(--ink-soft);
    font-size: 0.875rem;
  }

  .side {
    justify-items: center;
    gap: 0.2rem;
  }

  .action {
    min-width: 4rem;
    padding: 0.3rem 0.5rem;
    border: 0.125rem solid var(--ink);
    border-radius: 0.6rem;
    background: var(--sun);
    font: 400 1rem / 1 var(--display);
    text-align: center;
  }

  .full {
    background: #e4ddd2;
    box-shadow: none;
  }

  .full .action {
    background: var(--ink);
    color: var(--cream);
  }
</style>
