<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../shell/Icon.svelte';
  import { formatCount } from '../text/wording.ts';
  import { pauseAt, seek, SPEEDS, togglePlay, type Playback, type Reel } from './playback.ts';

  interface Props {
    reel: Reel;
    playback: Playback;
    onchange: (playback: Playback) => void;
    /** The steps to count up to, where the replay's own would give its end away. */
    length?: number;
    /** Takes the place of the plain scrubber. */
    scrubber?: Snippet;
    /** More buttons, after those that step. */
    children?: Snippet;
  }
  const { reel, playback, onchange, length, scrubber, children }: Props = $props();
  const step = $derived(Math.ceil(playback.position));
  const isAtEnd = $derived(step === reel.steps && !playback.isPlaying);
  const percentAt = (position: number): string => `${(100 * position) / Math.max(1, reel.steps)}%`;
</script>

{#if scrubber}{@render scrubber()}{:else}<div class="scrubber">
    <div class="track">
      <div style:width={percentAt(playback.position)}></div>
      {#each reel.roundEnds.filter((end) => end < reel.steps) as end (end)}<i style:left={percentAt(end)}></i>{/each}
    </div>
    <input
      type="range"
      aria-label="Step"
      min="0"
      max={reel.steps}
      bind:value={() => step, (to) => onchange(seek(playback, reel, to))}
      onpointerdown={() => onchange(pauseAt(playback, reel, step))}
    />
  </div>{/if}

<div class="buttons">
  <button
    class="button primary play"
    aria-label={playback.isPlaying ? 'Pause' : 'Play'}
    onclick={() => onchange(togglePlay(playback, reel))}
  >
    <Icon name={playback.isPlaying ? 'pause' : isAtEnd ? 'again' : 'play'} />
  </button>
  <button class="button square" aria-label="Step back" onclick={() => onchange(pauseAt(playback, reel, step - 1))}>
    <Icon name="left" />
  </button>
  <button class="button square" aria-label="Step forward" onclick={() => onchange(pauseAt(playback, reel, step + 1))}>
    <Icon name="right" />
  </button>
  {@render children?.()}
  <p class="figure note"><b>{formatCount(step)}</b> /&nbsp;{formatCount(length ?? reel.steps)}</p>
  <select
    class="input"
    aria-label="Speed"
    bind:value={() => playback.speed, (speed) => onchange({ ...playback, speed })}
  >
    {#each SPEEDS as speed (speed)}<option value={speed}>{speed}×</option>{/each}
  </select>
</div>

<style>
  .scrubber {
    position: relative;
    display: grid;
    margin-block: 6px 2px;
  }

  .track {
    position: absolute;
    inset: 11px 8px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--line);
  }

  .track div {
    height: 100%;
    background: var(--accent);
  }

  i {
    position: absolute;
    inset-block: 0;
    width: 4px;
    background: var(--page);
  }

  input {
    position: relative;
    height: 28px;
    border-radius: 8px;
    background: none;
    appearance: none;
    cursor: pointer;
  }

  input::-webkit-slider-thumb {
    width: 16px;
    height: 16px;
    border-radius: 50%;
    background: var(--ink);
    appearance: none;
  }

  input::-moz-range-thumb {
    width: 16px;
    height: 16px;
    border: 0;
    border-radius: 50%;
    background: var(--ink);
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }

  .play {
    width: 56px;
  }

  /* It folds where it is cramped, so that the buttons stay put as the count grows. */
  p {
    flex: 1 1 3.2rem;
    min-width: 0;
    padding-right: 6px;
    line-height: 1.15;
    text-align: right;
    white-space: normal;
  }

  b {
    color: var(--ink);
    font-weight: 600;
  }
</style>
