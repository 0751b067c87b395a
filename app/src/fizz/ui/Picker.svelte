<!-- A choice among pictures. The parent sets --columns and --picture-aspect. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import { playCue, type UiCue } from './feedback.ts';
  import Icon from './Icon.svelte';
  import { t } from './strings.ts';

  interface Props {
    label: string;
    options: readonly T[];
    value: T;
    nameOf: (option: T) => string;
    /** Without them, only a screen reader is told the names. */
    hasCaptions?: boolean;
    cue?: UiCue;
    /** Where an option that is locked comes from. Choosing it calls `onlocked`. */
    sourceOf?: (option: T) => string | null;
    onlocked?: (option: T) => void;
    onchange: (option: T) => void;
    picture: Snippet<[T]>;
  }
  const {
    label,
    options,
    value,
    nameOf,
    hasCaptions = true,
    cue = 'tap',
    onchange,
    picture,
    ...locks
  }: Props = $props();
</script>

<div role="radiogroup" aria-label={label}>
  {#each options as option (option)}
    {const source = $derived(locks.sourceOf?.(option) ?? null)}
    <button
      type="button"
      role="radio"
      aria-checked={option === value}
      onclick={() => {
        playCue(source === null ? cue : 'tap');
        (source === null ? onchange : locks.onlocked)?.(option);
      }}
    >
      <span class="picture">{@render picture(option)}</span>
      <span class={hasCaptions ? 'caption' : 'unseen'}>{nameOf(option)}</span>
      {#if source !== null}
        <span class="source"><Icon name="lock" label={t.locked} />{source}</span>
      {:else if option === value}
        <span class="tick"><Icon name="check" /></span>
      {/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--picker-gap, 0.4rem);
  }

  button {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    width: calc(99.9% / var(--columns) - var(--picker-gap, 0.4rem) * (1 - 1 / var(--columns)));
    padding: var(--picker-padding, 0.25rem);
    border: var(--line);
    border-color: transparent;
    border-radius: 0.8rem;
    background: var(--cream-deep);
    color: var(--ink);
    transition: scale 0.25s var(--spring);
  }

  button:active {
    scale: 0.94;
  }

  [aria-checked='true'] {
    border-color: var(--ink);
    background: var(--sun);
    box-shadow: inset 0 -0.2rem 0 var(--sun-deep);
  }

  .picture {
    position: relative;
    width: min(100%, var(--picture-width, 100%));
    aspect-ratio: var(--picture-aspect, 1);
    overflow: hidden;
    border-radius: 0.45rem;
  }

  .caption {
    margin-block: auto;
    padding-block: 0.15rem 0.1rem;
    font: 400 0.875rem / 1.05 var(--display);
  }

  .source {
    position: absolute;
    top: -0.5rem;
    right: -0.3rem;
    z-index: 1;
    display: flex;
    align-items: center;
    gap: 0.15rem;
    padding: 0.15rem 0.4rem 0.15rem 0.3rem;
    border: 0.14rem solid var(--ink);
    border-radius: 1rem;
    background: var(--night);
    color: var(--cream);
    font: 400 0.75rem / 1 var(--display);
  }

  .tick {
    position: absolute;
    top: -0.45rem;
    right: -0.45rem;
    z-index: 1;
    display: grid;
    place-content: center;
    width: 1.4rem;
    height: 1.4rem;
    border: 0.14rem solid var(--ink);
    border-radius: 50%;
    background: var(--teal);
    color: #fff;
    font-size: 0.7rem;
    animation: pop-in 0.3s var(--spring);
  }
</style>
