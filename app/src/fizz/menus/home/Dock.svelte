<!-- The diner's counter along the bottom of Home, with the lesser destinations on it. -->
<script lang="ts">
  import { serverAddress } from '../../../core/native/server-address.ts';
  import Button from '../../ui/Button.svelte';
  import { nav } from '../../shell/nav.ts';
  import { t } from './strings.ts';

  const PLACES = [
    { screen: 'characters', icon: 'shirt' },
    ...(serverAddress() === null ? [] : ([{ screen: 'store', icon: 'kiosk' }] as const)),
    { screen: 'replays', icon: 'replay' },
    { screen: 'howToPlay', icon: 'help' },
    { screen: 'about', icon: 'info' },
  ] as const;
  const id = $props.id();
</script>

<nav style:--places={PLACES.length}>
  {#each PLACES as { screen, icon } (screen)}
    <div>
      <Button id="{id}-{screen}" {icon} onclick={() => nav.push(screen)} />
      <label for="{id}-{screen}">{t[screen]}</label>
    </div>
  {/each}
</nav>

<style>
  nav {
    position: relative;
    display: flex;
    grid-area: dock;
    justify-content: center;
    justify-self: center;
    width: 100vw;
    padding: 0 var(--safe-right) calc(0.4rem + var(--safe-bottom)) var(--safe-left);
    border-top: var(--line);
    background: var(--night);
    box-shadow: inset 0 0.3rem 0 #c5d3d8;
  }

  div {
    display: grid;
    justify-items: center;
    width: min(96% / var(--places), 6rem);
    margin-top: -0.8rem;
  }

  label {
    padding-top: 0.2rem;
    font: 400 min(0.9rem, 19vw / var(--places)) / 1.2 var(--display);
    white-space: nowrap;
    cursor: pointer;
  }
</style>
