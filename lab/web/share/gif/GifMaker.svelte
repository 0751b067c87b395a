<script lang="ts">
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import { messageOf } from '../../../../sim/core/errors.ts';
  import Problem from '../../form/Problem.svelte';
  import type { Viewing } from '../../match/viewing.ts';
  import { counted } from '../../text/wording.ts';
  import { fileStem } from '../file-name.ts';
  import SaveButton from '../SaveButton.svelte';
  import { Camera } from './camera.ts';
  import { makeGif } from './make-gif.ts';
  import Preview from './Preview.svelte';
  import { durationMs, planShots, REST_MS } from './shots.ts';
  import StepField from './StepField.svelte';
  import { MAX_GIF_SECONDS, moveEnd, stretchAround, withSpeed, type Stretch } from './stretch.ts';

  const WIDTHS = { Small: 300, Medium: 400, Large: 620 };
  const SPEEDS = [0.25, 0.5, 1, 2, 4];

  /** `children` stand above the GIF's settings, beside its preview. */
  const { viewing, step, children }: { viewing: Viewing; step: number; children: Snippet } = $props();
  const id = $props.id();
  // The viewer may play on behind the dialog, and the stretch must not follow it.
  let stretch = $state.raw(untrack(() => stretchAround(viewing, step)));
  let width = $state(WIDTHS.Medium);
  let wasEndMoved = $state(false);
  let job = $state.raw<AbortController>();
  let progress = $state(0);
  let gif = $state.raw<Blob>();
  let problem = $state<string>();

  const camera = $derived(new Camera(viewing, width));
  const shots = $derived(planShots(viewing, stretch));

  function choose(chosen: Stretch, chosenWidth = width): void {
    wasEndMoved = chosen.to !== stretch.to && chosen.from === stretch.from;
    [stretch, width, gif] = [chosen, chosenWidth, undefined];
  }

  async function make(): Promise<void> {
    const { signal } = (job = new AbortController());
    [progress, problem] = [0, undefined];
    try {
      gif = await makeGif(camera, shots, signal, (share) => (progress = share));
    } catch (error) {
      if (!signal.aborted) problem = messageOf(error);
    } finally {
      job = undefined;
    }
  }
  onDestroy(() => job?.abort());
</script>

<div class="maker">
  <div class="above">{@render children()}</div>
  <figure>
    <Preview {camera} {shots} startMs={wasEndMoved ? durationMs(shots) - REST_MS : 0} isStill={job !== undefined} />
    <figcaption class="note figure">
      {(durationMs(shots) / 1000).toFixed(1)} s · {counted(shots.length, 'frame')} · {camera.width} × {camera.height}
    </figcaption>
  </figure>
  <section aria-labelledby={id}>
    <div>
      <h3 {id}>A stretch as a GIF</h3>
      <p class="note">Up to {MAX_GIF_SECONDS} s at the chosen speed.</p>
    </div>
    <fieldset disabled={job !== undefined}>
      {#each [['from', 'From step'], ['to', 'To step']] as const as [end, label] (end)}
        <StepField
          {label}
          step={stretch[end]}
          steps={viewing.steps}
          onchange={(to) => choose(moveEnd(viewing, stretch, end, to))}
        />
      {/each}
      <label for="{id}-size">Size</label>
      <select class="input" id="{id}-size" bind:value={() => width, (chosen) => choose(stretch, chosen)}>
        {#each Object.entries(WIDTHS) as [name, value] (name)}<option {value}>{name}</option>{/each}
      </select>
      <label for="{id}-speed">Speed</label>
      <select
        class="input"
        id="{id}-speed"
        bind:value={() => stretch.speed, (speed) => choose(withSpeed(viewing, stretch, speed))}
      >
        {#each SPEEDS as speed (speed)}<option value={speed}>{speed}×</option>{/each}
      </select>
    </fieldset>
    <footer>
      {#if job}
        <div class="track" role="progressbar" aria-label="Making the GIF" aria-valuenow={Math.round(100 * progress)}>
          <div style:width="{100 * progress}%"></div>
        </div>
      {/if}
      {#if gif}
        <SaveButton
          file={gif}
          name="{fileStem(viewing.replay)}-{stretch.from}-{stretch.to}.gif"
          label="Save GIF"
          takesFocus
        />
      {:else}
        <button class={['button', { primary: !job }]} onclick={() => (job ? job.abort() : make())}>
          {job ? 'Cancel' : 'Make GIF'}
        </button>
      {/if}
      <Problem message={problem} />
    </footer>
  </section>
</div>

<style>
  .maker,
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px 24px;
  }

  .maker :global(h3) {
    font-size: 0.9375rem;
    font-weight: 650;
  }

  .above {
    padding-bottom: 14px;
    border-bottom: 1px solid var(--line);
  }

  figure {
    align-self: start;
    width: 220px;
    margin-inline: auto;
  }

  figcaption {
    margin-top: 8px;
    text-align: center;
  }

  fieldset,
  footer {
    display: grid;
    align-items: center;
    gap: 8px 12px;
  }

  fieldset {
    grid-template-columns: auto minmax(0, 1fr);
    min-width: 0;
    padding: 0;
    border: 0;
    font-size: 0.875rem;
  }

  fieldset:disabled {
    opacity: 0.55;
  }

  footer {
    grid-template-columns: minmax(0, 1fr) auto;
    align-self: end;
  }

  footer > :global(button) {
    grid-column: 2;
  }

  .track {
    overflow: hidden;
    border-radius: 4px;
    background: var(--line);
  }

  .track div {
    height: 8px;
    background: var(--accent);
  }

  @media (min-width: 721px) {
    .maker {
      grid-template: auto 1fr / 296px minmax(0, 1fr);
    }

    figure {
      grid-area: 1 / 1 / 3;
      width: 100%;
    }

    section {
      grid-template-rows: auto auto 1fr;
    }
  }
</style>
