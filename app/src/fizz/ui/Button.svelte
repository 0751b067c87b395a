<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { playCue, type UiCue } from './feedback.ts';
  import Icon from './Icon.svelte';
  import type { IconName } from '../../../art/fizz/icons.ts';

  interface Props extends HTMLButtonAttributes {
    tone?: 'sun' | 'red' | 'teal' | 'cream';
    size?: 'small' | 'medium' | 'large';
    /** With no children the button is square, and needs an `aria-label`. */
    icon?: IconName;
    isWide?: boolean;
    cue?: UiCue | null;
    children?: Snippet;
  }
  const {
    tone = 'cream',
    size = 'medium',
    icon,
    isWide = false,
    cue = 'tap',
    children,
    onclick,
    ...rest
  }: Props = $props();
</script>

<button
  type="button"
  {...rest}
  class={[tone, size, { wide: isWide, square: children === undefined }]}
  onclick={(event) => {
    if (cue !== null) playCue(cue);
    onclick?.(event);
  }}
>
  {#if icon !== undefined}<Icon name={icon} />{/if}
  {#if children !== undefined}<span>{@render children()}</span>{/if}
</button>

<style>
  button {
    --lip: 0.3rem;
    position: relative;
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-width: var(--target);
    min-height: 3.25rem;
    padding: 0.2em 0.8em calc(0.2em + var(--lip));
    border: var(--line);
    border-radius: var(--radius);
    background: var(--face);
    box-shadow:
      inset 0 calc(-1 * var(--lip)) 0 var(--edge),
      inset 0 0.15rem 0 #ffffff59,
      0 0.2rem 0 #2e1a1459;
    color: var(--ink);
    font: 400 1.25rem / 1.05 var(--display);
    letter-spacing: 0.02em;
    transition: scale 0.25s var(--spring);
  }

  button:active:enabled {
    scale: 0.95 0.92;
    transition-duration: 0.05s;
  }

  @media (hover: hover) {
    button:hover:enabled:not(:active) {
      scale: 1.025;
    }
  }

  button:disabled {
    --face: #cfc5b8;
    --edge: #a99d8f;
    color: var(--ink-soft);
    text-shadow: none;
    cursor: default;
  }

  .cream {
    --face: var(--cream);
    --edge: #dcbf8c;
  }

  .sun {
    --face: var(--sun);
    --edge: var(--sun-deep);
  }

  .red {
    --face: var(--red);
    --edge: var(--red-deep);
  }

  .teal {
    --face: var(--teal);
    --edge: var(--teal-deep);
  }

  .red,
  .teal {
    color: #fff;
    text-shadow: 0 0.08em 0 var(--edge);
  }

  .small {
    --lip: 0.22rem;
    min-height: var(--target);
    padding-inline: 0.6em;
    border-radius: 0.8rem;
    font-size: 1rem;
  }

  .large {
    --lip: 0.45rem;
    min-height: 4.25rem;
    border-radius: 1.35rem;
    font-size: 2rem;
  }

  .wide {
    display: flex;
    width: 100%;
  }

  .square {
    flex: none;
    width: 3rem;
    min-height: 3rem;
    padding-inline: 0;
  }

  .square.small {
    width: var(--target);
    min-height: var(--target);
  }
</style>
