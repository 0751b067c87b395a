<!-- A fork has no future to scrub through, so it has buttons and no slider. -->
<script lang="ts">
  import { SPEEDS } from '../match/playback.ts';
  import Icon from '../shell/Icon.svelte';
  import { formatCount } from '../text/wording.ts';
  import type { Driver, Showing } from './driver.ts';
  import { SHORTCUTS } from './keys.ts';

  interface Props {
    showing: Showing;
    firstStep: number;
    oncommand: (command: (driver: Driver) => void) => void;
  }
  const { showing, firstStep, oncommand }: Props = $props();
  const { isPlaying, speed } = $derived(showing.playback);
  const { step } = $derived(showing.scene.frame);
  const isOver = $derived(showing.outcome !== undefined);
</script>

<div>
  <button
    class={['button play', { primary: !isOver }]}
    aria-label={isPlaying ? 'Pause' : 'Play'}
    aria-disabled={isOver && !isPlaying}
    onclick={() => oncommand((driver) => driver.togglePlay())}
  >
    <Icon name={isPlaying ? 'pause' : 'play'} />
  </button>
  <button
    class="button square"
    aria-label="Undo a step"
    aria-disabled={step === firstStep}
    onclick={() => oncommand((driver) => driver.stepBack())}
  >
    <Icon name="left" />
  </button>
  <button
    class="button square"
    aria-label="One step"
    aria-disabled={isOver}
    onclick={() => oncommand((driver) => driver.stepForward())}
  >
    <Icon name="right" />
  </button>
  <button class={['button', { primary: isOver }]} onclick={() => oncommand((driver) => driver.tryAgain())}>
    <Icon name="again" />Try again
  </button>
  <button
    class="button"
    aria-label="Play to the end"
    aria-disabled={isOver}
    onclick={() => oncommand((driver) => driver.playToEnd())}
  >
    <Icon name="last" /><span class="wide-only">Play to the end</span>
  </button>
  <p class="figure note">
    Step <output aria-label="Step" aria-live="off">{formatCount(step)}</output> (+{formatCount(step - firstStep)})
  </p>
  <select class="input" aria-label="Speed" bind:value={() => speed, (to) => oncommand((driver) => driver.setSpeed(to))}>
    {#each SPEEDS as choice (choice)}<option value={choice}>{choice}×</option>{/each}
  </select>
</div>
<ul class="note wide-only" aria-label="Keys">
  {#each SHORTCUTS as { meaning, cap } (meaning)}<li><kbd>{cap}</kbd> {meaning}</li>{/each}
</ul>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
    margin-top: 12px;
  }

  .play {
    width: 56px;
  }

  p {
    flex: 1;
    padding-right: 6px;
    text-align: right;
  }

  output {
    color: var(--ink);
    font-weight: 600;
  }

  ul {
    margin-top: 8px;
  }

  li {
    display: inline-block;
    margin-right: 12px;
    font-size: 0.75rem;
  }

  kbd {
    border: 1px solid var(--line);
    color: var(--ink);
    font-size: inherit;
  }

  @media (max-width: 480px) {
    p {
      flex-basis: 60%;
    }
  }
</style>
