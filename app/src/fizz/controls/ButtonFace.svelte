<!-- The looks of DROP and KICK. It fills its parent, whose font size is a tenth of its width. -->
<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import { t } from './strings.ts';
  import type { ButtonName } from './thumbs.ts';

  interface Props {
    name: ButtonName;
    isPressed?: boolean;
    isSpent?: boolean;
    /** The cans in hand. */
    count?: number;
    keyCap?: string;
  }
  const { name, isPressed = false, isSpent = false, count, keyCap }: Props = $props();
</script>

<span class={['face', name, { pressed: isPressed, spent: isSpent }]}>
  <span class="icon"><Icon {name} /></span>
  <b>{t.controls[name]}</b>
  {#if count !== undefined}<span class="count figures" aria-hidden="true">{count}</span>{/if}
  {#if keyCap !== undefined}<kbd aria-hidden="true">{keyCap}</kbd>{/if}
</span>

<style>
  .face {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    justify-items: center;
    padding-bottom: 0.7em;
    border: var(--line);
    border-radius: 50%;
    background: var(--face);
    box-shadow:
      inset 0 -0.75em 0 var(--edge),
      inset 0 0.35em 0 #ffffff59,
      0 0.4em 0 #00000059;
    color: #fff;
    transition: scale 0.2s var(--spring);
  }

  .drop {
    --face: var(--red);
    --edge: var(--red-deep);
  }

  .kick {
    --face: var(--teal);
    --edge: var(--teal-deep);
    animation: pop-in 0.4s var(--spring);
  }

  .spent {
    --face: #75615c;
    --edge: #52413d;
  }

  .pressed {
    box-shadow: inset 0 0.4em 0 var(--edge);
    scale: 0.9;
    transition: none;
  }

  .icon {
    display: grid;
    font-size: 3.5em;
  }

  b {
    font: 400 2.1em / 1.1 var(--display);
    letter-spacing: 0.03em;
  }

  .count {
    position: absolute;
    top: -0.05em;
    right: -0.05em;
    width: 1.55em;
    height: 1.55em;
    border: 0.13em solid var(--ink);
    border-radius: 50%;
    background: var(--cream);
    color: var(--ink);
    font-size: 1.9em;
    line-height: 1.36;
    text-align: center;
  }

  kbd {
    position: absolute;
    bottom: -0.4em;
    left: 50%;
    padding: 0 0.4em;
    border: 2px solid var(--ink);
    border-radius: 0.4em;
    background: var(--cream);
    color: var(--ink);
    font: 800 max(11px, 1.3em) / 1.25 var(--body);
    translate: -50%;
  }
</style>
