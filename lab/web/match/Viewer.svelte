<!-- Plays one replay. It holds the position; each panel beside the board is handed what it shows. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import Icon from '../shell/Icon.svelte';
  import Notice from '../shell/Notice.svelte';
  import Panel from '../shell/Panel.svelte';
  import { commandFor, SHORTCUTS } from './keys.ts';
  import { advance, beginPlayback, pauseAt } from './playback.ts';
  import Scoreboard from './Scoreboard.svelte';
  import Screen from './Screen.svelte';
  import Story from './Story.svelte';
  import Transport from './Transport.svelte';
  import type { Viewing } from './viewing.ts';

  const { viewing }: { viewing: Viewing } = $props();
  let playback = $state.raw(beginPlayback(!prefersReducedMotion.current));

  const { replay, verdict } = $derived(viewing);
  const { position, isPlaying } = $derived(playback);
  const scene = $derived(viewing.sceneAt(position));
  const size = $derived(viewing.board.size(viewing.config));

  $effect(() => {
    if (!isPlaying) return;
    let lastMs: number | undefined;
    let request = requestAnimationFrame(function tick(nowMs) {
      playback = advance(playback, viewing, nowMs - (lastMs ?? nowMs));
      lastMs = nowMs;
      request = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(request);
  });
  onDestroy(() => viewing.dispose());

  function obey(event: KeyboardEvent): void {
    const command = commandFor(event, document.activeElement?.tagName ?? '');
    if (command === undefined) return;
    event.preventDefault();
    playback = command(playback, viewing, event.shiftKey);
  }
</script>

<svelte:window onkeydown={obey} />

{#if !verdict.ok}<Notice>This replay does not play as it was recorded: {verdict.problem}</Notice>{/if}
{#each replay.faults as { seat, step, message } (seat)}
  <Notice tone="caution">
    {replay.players[seat]} threw an error in step {step}, and idles from then on: {message}
  </Notice>
{/each}

<div class="viewer" style:--aspect={size.width / size.height}>
  <section class="screen" aria-label="Replay">
    <Screen {viewing} {scene} />
    <Transport reel={viewing} {playback} onchange={(next) => (playback = next)} />
  </section>
  <div class="stack side">
    <Scoreboard {viewing} frame={scene.frame} />
    <Panel title="Key moments">
      <Story {viewing} step={scene.frame.step} onjump={(step) => (playback = pauseAt(playback, viewing, step))} />
    </Panel>
    <ul class="keys note wide-only" aria-label="Keys">
      {#each SHORTCUTS as { meaning, keys } (meaning)}
        <li>
          {#each Object.values(keys) as { cap } (cap)}<kbd>{cap}</kbd>{/each}{meaning}
        </li>
      {/each}
    </ul>
    {#if verdict.ok}
      <p class="note verified">
        <Icon name="check" /><span>Played again in this browser, to the recorded hash <code>{verdict.hash}</code></span>
      </p>
    {/if}
  </div>
</div>

<style>
  .viewer {
    /* As large as lets the board and its controls be seen at once. */
    --board-width: max(340px, calc((100svh - 280px) * var(--aspect)));

    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap) 28px;
  }

  .screen {
    width: 100%;
    max-width: var(--board-width);
    margin-inline: auto;
  }

  .side {
    gap: 12px;
  }

  .keys {
    grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
    gap: 6px;
    padding: 4px 4px 0;
  }

  kbd {
    margin-right: 5px;
    border: 1px solid var(--line);
    color: var(--ink);
  }

  .verified {
    display: flex;
    align-items: center;
    gap: 7px;
    padding-inline: 4px;
  }

  @media (min-width: 721px) {
    .viewer {
      grid-template-columns: min(var(--board-width), 58%) minmax(0, 1fr);
    }

    .side {
      padding-top: 38px;
    }

    .keys {
      display: grid;
    }
  }
</style>
