<script lang="ts">
  import type { Legends } from '../input/legends.ts';
  import Card from './Card.svelte';

  const DEVICES = { keys: 'Keyboard', pad: 'Gamepad', touch: 'Touch' };

  interface Props {
    legends: Legends;
    planes: number;
    upClimbs: boolean;
    /** Left out over a pause, where the only way on is back. */
    onplay?: () => void;
    onback: () => void;
    onlicences: () => void;
  }
  const { legends, planes, upClimbs, onplay, onback, onlicences }: Props = $props();
  const actions = $derived({
    steer: `Steer: ${upClimbs ? 'up' : 'back'} climbs`,
    launch: 'Hold to wind',
    boost: 'Boost, or call',
    dive: 'Dive, or call',
    menu: 'Pause',
  });
</script>

<Card name="howto" see={0.3}>
  <h1>How to play</h1>
  <div class="panel">
    <ul>
      <li>You have {planes} {planes === 1 ? 'plane' : 'planes'}. <b>Hit low</b>, so that towers fall on towers.</li>
      <li>Each wind buys speed and boost. <b>The red</b> buys most, but past it the spring slips.</li>
      <li>Gold <b>landmarks</b> pay more, and more again if you call one before the throw.</li>
    </ul>
    <table>
      <thead>
        <tr>
          <th>Action</th>
          {#each Object.values(DEVICES) as name (name)}<th>{name}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each Object.entries(actions) as [action, name] (action)}
          <tr>
            <th scope="row">{name}</th>
            {#each Object.entries(legends) as [device, legend] (device)}
              <td><span class="chip {device}">{legend[action as keyof typeof actions]}</span></td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  <div class="rows">
    <button class="row" data-primary={onplay ? undefined : true} onclick={onback}>Back</button>
    <button class="row" onclick={onlicences}>Licences</button>
    {#if onplay}<button class="row play" data-primary onclick={onplay}>Wind it up</button>{/if}
  </div>
</Card>

<style>
  ul {
    display: grid;
    gap: 0.4rem;
    padding-left: 1rem;
    text-align: left;
  }

  b {
    color: var(--gold);
  }

  table {
    width: 100%;
    margin-top: 0.6rem;
    border-spacing: 0.1rem 0.25rem;
    font-size: 0.92rem;
  }

  th {
    font-weight: 500;
  }

  th:first-child {
    text-align: left;
  }

  thead {
    color: var(--soft);
    font-size: 0.75rem;
  }

  .rows {
    flex-wrap: wrap;
  }

  .play {
    flex-basis: 100%;
  }

  @media (max-height: 520px) {
    .panel {
      display: grid;
      grid-template-columns: 1fr 1.5fr;
      gap: 0.8rem;
      margin-inline: min(0rem, max(-5rem, 17.8rem - 50vw));
    }

    table {
      margin: 0;
    }

    .play {
      flex-basis: 30%;
    }
  }
</style>
