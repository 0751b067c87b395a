<!-- A match for an audience: one still screen, with the score above it. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import BoardCanvas from '../match/BoardCanvas.svelte';
  import { commandFor } from '../match/keys.ts';
  import { onEachPaint } from '../match/paint-clock.ts';
  import { advance, beginPlayback, seek } from '../match/playback.ts';
  import Transport from '../match/Transport.svelte';
  import { nameSeats } from '../match/viewing.ts';
  import { viewerHref } from '../open/sources.ts';
  import Icon from '../shell/Icon.svelte';
  import Corner from './Corner.svelte';
  import Lead from './Lead.svelte';
  import Legend from './Legend.svelte';
  import Score from './Score.svelte';
  import type { Show } from './show.ts';
  import { swingBeside } from './swings.ts';

  /** For how many steps the last blast may play on. */
  const CURTAIN_STEPS = 4;

  const { show }: { show: Show } = $props();
  const { viewing, broadcast, swings, longest, source } = untrack(() => show);
  const { board, names, replay } = viewing;
  let playback = $state.raw(beginPlayback(!prefersReducedMotion.current));
  let isSpoilerFree = $state(true);
  let linger = $state(0);

  const step = $derived(Math.floor(playback.position));
  const isOver = $derived(step === viewing.steps);
  const scene = $derived(viewing.sceneAt(playback.position, isOver ? linger : 0));
  // The strip follows the board, and so never tells of a shot that has not landed.
  const shown = $derived(scene.blend < 1 ? scene.previous : scene.frame);
  const sides = $derived(names.map((_, seat) => broadcast.strip(scene.config, shown, seat)));
  const { stage, clock } = $derived(board.status(scene.config, shown));
  const verdict = $derived(shown.events.find(({ type }) => type === 'roundEnd')?.text ?? 'The replay stops here.');
  const isPlaying = $derived(playback.isPlaying);

  $effect(() => (isPlaying ? onEachPaint((ms) => (playback = advance(playback, viewing, ms))) : undefined));
  $effect(() => {
    linger = 0;
    if (!isOver) return;
    const stop = onEachPaint((ms) => (linger += (ms * viewing.stepsPerSecond) / 1000) > CURTAIN_STEPS && stop());
    return stop;
  });
  onDestroy(() => viewing.dispose());

  function jump(direction: 1 | -1): void {
    const swing = swingBeside(swings, step, direction);
    if (swing !== undefined)
      playback = { ...seek(playback, viewing, swing.from), isPlaying: !prefersReducedMotion.current };
  }

  function onkeydown(event: KeyboardEvent): void {
    const isSwingKey = event.key.toLowerCase() === 's' && !event.ctrlKey && !event.metaKey && !event.altKey;
    const isTicking = event.key === ' ' && document.activeElement?.matches('[type=checkbox]');
    const command = isTicking ? undefined : commandFor(event, document.activeElement?.tagName ?? '');
    if (isSwingKey) jump(event.shiftKey ? -1 : 1);
    if (command === undefined) return;
    event.preventDefault();
    playback = command(playback, viewing, event.shiftKey);
  }
</script>

<svelte:window {onkeydown} />

<div class="stage dark-room" style:background={broadcast.backdrop}>
  <h1 class="unseen">{names.join(' v ')}</h1>
  <header>
    <Score name={names[0]} look={board.seats[0]} side={sides[0]} isMirrored={false} />
    <p class="clock figure"><b>{stage}</b><span class="note">{clock}</span></p>
    <Score name={names[1]} look={board.seats[1]} side={sides[1]} isMirrored />
  </header>
  <div class="lead">
    <Lead {show} {step} hidesAhead={isSpoilerFree} onseek={(to) => (playback = seek(playback, viewing, to))} />
  </div>

  <div class="board">
    <BoardCanvas {board} {scene} label="The board in {stage.toLowerCase()}">
      <div role="status">
        {#if isOver}
          <p class="verdict" style:border-color={board.seats[replay.result.winner ?? -1]?.colour}>
            {nameSeats(verdict, names)}
          </p>
        {/if}
      </div>
    </BoardCanvas>
  </div>
  {#each sides as side, seat (seat)}
    <div style:grid-area="corner{seat}"><Corner name={names[seat]} colour={board.seats[seat].colour} {side} /></div>
  {/each}
  <div class="key">
    <p class="note">{broadcast.premise}</p>
    <Legend legend={broadcast.legend} />
  </div>

  <div class="controls">
    <Transport
      reel={viewing}
      {playback}
      length={isSpoilerFree ? longest : undefined}
      onchange={(next) => (playback = next)}
    >
      {#snippet scrubber()}{/snippet}
    </Transport>
    <div class="swings">
      <button
        class="button square"
        aria-label="Previous swing"
        title="Previous swing (Shift+S)"
        aria-disabled={!swingBeside(swings, step, -1)}
        onclick={() => jump(-1)}
      >
        <Icon name="first" />
      </button>
      <!-- Greyed out, it would tell that nothing more is to come. -->
      <button
        class="button"
        title="Jump to where the lead moves most (S)"
        aria-disabled={!isSpoilerFree && !swingBeside(swings, step, 1)}
        onclick={() => jump(1)}
      >
        Next swing<Icon name="last" />
      </button>
    </div>
    <label><input type="checkbox" bind:checked={isSpoilerFree} />Spoiler-free</label>
    <a class="note" href={viewerHref(source, step)}>Open in the debugger</a>
  </div>
</div>

<style>
  .stage {
    --board: clamp(420px, 100svh - 216px, 760px);

    display: grid;
    grid-template:
      'strip strip strip' auto
      'lead lead lead' auto
      'corner0 board corner1' auto
      'key board controls' 1fr / minmax(13rem, 1fr) minmax(0, var(--board)) minmax(13rem, 1fr);
    gap: 10px 16px;
    margin-block: -12px -32px;
    padding: 12px 16px 16px;
    border-radius: var(--radius);
    color: var(--ink);
  }

  header {
    display: grid;
    grid-area: strip;
    grid-template-columns: minmax(0, 1fr) 6.5rem minmax(0, 1fr);
    align-items: center;
  }

  .clock {
    display: grid;
    line-height: 1.25;
    text-align: center;
  }

  .lead {
    grid-area: lead;
  }

  .board {
    grid-area: board;
  }

  .key,
  .controls {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: end;
    gap: 10px;
  }

  .key {
    grid-area: key;
  }

  .controls {
    grid-area: controls;
  }

  .controls :global(select) {
    flex-grow: 1;
  }

  .swings {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 6px;
  }

  label {
    display: flex;
    align-items: center;
    gap: 8px;
    font-size: 0.875rem;
    font-weight: 600;
    cursor: pointer;
  }

  .verdict {
    position: absolute;
    inset: 50% 8% auto;
    padding: 14px 18px;
    border: 2px solid var(--line-strong);
    border-radius: 12px;
    background: color-mix(in srgb, var(--page) 90%, transparent);
    font-size: clamp(1rem, 2.2vw, 1.4rem);
    font-weight: 700;
    text-align: center;
    overflow-wrap: anywhere;
    translate: 0 -50%;
  }

  @media (max-width: 960px) {
    .stage {
      grid-template:
        'strip strip' auto
        'lead lead' auto
        'board board' auto
        'corner0 corner1' auto
        'controls controls' auto
        'key key' auto / minmax(0, 1fr) minmax(0, 1fr);
      gap: 8px;
      margin-block: -4px 0;
      padding: 8px;
    }

    header {
      grid-template-columns: minmax(0, 1fr) 3.9rem minmax(0, 1fr);
      font-size: 0.75rem;
    }

    .clock span {
      font-size: 0.6875rem;
    }
  }
</style>
