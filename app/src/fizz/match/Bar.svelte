<!-- The menu button, the timer, the round, and the ring's warning. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { IconName } from '../../../art/fizz/icons.ts';
  import Icon from '../ui/Icon.svelte';
  import type { Hud } from './hud.ts';
  import { styleOf, type MatchLayout } from './layout.ts';
  import { t } from './strings.ts';

  interface Props {
    hud: Hud;
    layout: MatchLayout;
    menu: { icon: IconName; label: string };
    onmenu: () => void;
    status?: Snippet;
    banner?: Snippet;
  }
  const { hud, layout, menu, onmenu, status, banner }: Props = $props();
  let button: HTMLElement;

  // A browser makes no click of a tap while another thumb is down, and in play one nearly always is.
  function onSecondThumb(event: PointerEvent): void {
    if (!event.isPrimary) button.click();
  }
</script>

<header class={layout.shape} style={styleOf(layout.bar)}>
  <div class="corner">
    <button bind:this={button} type="button" aria-label={menu.label} onclick={onmenu} onpointerup={onSecondThumb}>
      <span><Icon name={menu.icon} /></span>
    </button>
    <div class="status">{@render status?.()}</div>
  </div>
  <div class={['clock', { alarm: hud.ringIn !== null }]} role="timer" aria-label={t.timeLeft}>
    <span>{hud.clock.slice(0, -3)}</span>:<span>{hud.clock.at(-2)}</span><span>{hud.clock.at(-1)}</span>
  </div>
  <div class={['stage', { alarm: hud.ringIn !== null }]} role="status">
    {#if hud.ringIn === null}
      {t.round(hud.round)}
    {:else if hud.ringIn > 0}
      <Icon name="warning" /> {t.ringIn(hud.ringIn)}
    {:else}
      <Icon name="warning" /> {t.suddenDeath}
    {/if}
  </div>
  <div class="banner">{@render banner?.()}</div>
</header>

<style>
  header {
    position: absolute;
    z-index: 1;
    display: grid;
    grid-template: 100% / 1fr auto 1fr;
    align-items: center;
    padding-right: 0.3em;
  }

  .wide {
    grid-template: auto auto / 1fr auto;
    align-content: start;
    gap: 0.3em;
    padding: 0.4em 0.5em;
  }

  .corner {
    display: flex;
    align-items: center;
    gap: 0.2em;
    height: 100%;
  }

  /* What can be touched is larger than what is seen, and may reach down beside the roster. */
  button {
    display: grid;
    flex: none;
    place-items: start center;
    align-self: start;
    width: max(44px, 2.9em);
    height: 100%;
    min-height: 44px;
  }

  button span,
  .clock,
  .stage {
    display: flex;
    align-items: center;
    justify-content: center;
    border: 0.125em solid var(--ink);
    border-radius: 0.65em;
    background: var(--cream);
    box-shadow: inset 0 -0.16em 0 #2e1a1426;
    color: var(--ink);
    white-space: nowrap;
  }

  button span {
    width: 2.3em;
    height: 1.85em;
    margin-top: calc((var(--bar-height) - 1.85em) / 2);
  }

  .clock {
    width: 3.3em;
    height: 1.36em;
    border-width: 0.09em;
    border-radius: 0.5em;
    font: 400 1.4em / 1 var(--display);
  }

  /* The font has no digits of one width, and the timer must not jiggle. */
  .clock span {
    min-width: 0.64em;
    text-align: center;
  }

  .stage {
    justify-self: end;
    gap: 0.25em;
    height: 1.75em;
    padding: 0 0.55em;
    border-color: var(--ink);
    background: var(--night);
    color: var(--cream);
    font: 400 0.92em / 1 var(--display);
  }

  .alarm {
    background: var(--red);
    color: #fff;
  }

  .clock.alarm {
    animation: beat 1s infinite;
  }

  .wide .corner {
    position: relative;
    grid-area: 1 / 2;
  }

  .status {
    display: flex;
  }

  .wide .status {
    position: absolute;
    top: calc(100% + 0.4em);
    right: 0;
    z-index: -1;
  }

  .wide button span {
    width: 2.6em;
    height: 2.5em;
    margin: 0;
  }

  .wide .clock {
    grid-area: 1 / 1;
    font-size: 1.85em;
  }

  .wide .stage {
    grid-area: 2 / 1 / 3 / 3;
    justify-self: start;
    font-size: 1.1em;
  }

  .banner {
    position: absolute;
    inset: 0 0.3em 0 3em;
    display: grid;
    align-items: center;
    pointer-events: none;
  }

  .wide .banner {
    inset: 3.1em 0.5em auto;
  }

  @keyframes beat {
    15% {
      scale: 1.1;
    }
  }
</style>
