<!-- The board with whatever is laid over it, and the switches for that. -->
<script lang="ts">
  import type { Orbit } from '../../../app/boards/core/orbit.ts';
  import type { Explanation } from '../../../sim/core/analyst.ts';
  import { lingerSteps } from '../match/playback.ts';
  import Screen from '../match/Screen.svelte';
  import { inspect, stepOf, toggleOverlay, type Desk } from './desk.ts';
  import FreeCamera from './FreeCamera.svelte';
  import { pickAt } from './inspect.ts';
  import NoteBubbles from './NoteBubbles.svelte';
  import Overlays from './Overlays.svelte';
  import type { Answers, Reply } from './questions.ts';
  import { overlaysOf } from './shortcuts.ts';
  import { dangersAt, thoughtsAt } from './sight.ts';
  import type { Study } from './study.ts';
  import { isInRoundOf } from './why.ts';
  import WhyMarks from './WhyMarks.svelte';

  interface Props {
    study: Study;
    desk: Desk;
    notes: Reply<Answers['notes']>;
    explanation: Explanation | undefined;
    onchange: (desk: Desk) => void;
  }
  const { study, desk, notes, explanation, onchange }: Props = $props();
  const { viewing, analyst } = $derived(study);
  const { board } = $derived(viewing);
  const { overlays, panel, selected } = $derived(desk);
  const step = $derived(stepOf(desk));
  let orbit = $state.raw<Orbit>();
  const scene = $derived({ ...viewing.sceneAt(desk.playback.position, lingerSteps(desk.playback, viewing)), orbit });
  const { config, frame } = $derived(scene);
  const { width, height } = $derived(board.size(config));
  const things = $derived(board.things(config, frame, orbit));
  const thoughts = $derived(thoughtsAt(viewing, notes.value ?? [], step));
  const showsNotes = $derived(overlays.includes('goals') || overlays.includes('notes'));

  function onclick({ clientX, clientY, currentTarget }: MouseEvent & { currentTarget: Element }): void {
    const box = currentTarget.getBoundingClientRect();
    const point = [((clientX - box.left) / box.width) * width, ((clientY - box.top) / box.height) * height] as const;
    onchange(inspect(desk, viewing, pickAt(things, point, panel === 'frame' ? selected : null)));
  }
</script>

{#snippet marks()}
  <!-- Without a pointer, the Frame panel lists everything that a click can find. -->
  <svg viewBox="0 0 {width} {height}" role="presentation" {onclick}>
    <Overlays
      {board}
      {things}
      showsBoxes={overlays.includes('boxes')}
      dangers={analyst && overlays.includes('dangers') ? dangersAt(viewing, analyst, step) : []}
      goals={overlays.includes('goals') ? thoughts : []}
      selected={panel === 'frame' ? selected : null}
    />
    {#if panel === 'why' && explanation && isInRoundOf(viewing, explanation, step)}
      <WhyMarks {board} {explanation} {step} />
    {/if}
  </svg>
{/snippet}

<Screen {viewing} {scene}>
  {#if board.orbitOf}
    <FreeCamera {orbit} own={board.orbitOf(frame)} onchange={(moved) => (orbit = moved)} children={marks} />
  {:else}
    {@render marks()}
  {/if}
  {#if overlays.includes('notes')}<NoteBubbles {board} {things} {thoughts} {width} {height} />{/if}
  {#if showsNotes && !notes.value?.length}
    <p role="status">{notes.problem ?? (notes.value ? 'No bot has notes in this replay' : 'Asking the bots…')}</p>
  {/if}
</Screen>

<div role="group" aria-label="Overlays">
  {#each overlaysOf(study) as { overlay, key, label, meaning } (overlay)}
    <button
      aria-pressed={overlays.includes(overlay)}
      title={meaning}
      onclick={() => onchange(toggleOverlay(desk, overlay))}
    >
      {label}<kbd class="wide-only" aria-hidden="true">{key}</kbd>
    </button>
  {/each}
</div>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: var(--radius);
    cursor: pointer;
    user-select: none;
  }

  p {
    position: absolute;
    inset: auto 0 6px;
    width: fit-content;
    margin-inline: auto;
    padding: 3px 12px;
    border-radius: 99px;
    background: var(--card);
    font-size: 0.8125rem;
  }

  div {
    display: flex;
    gap: 6px;
    margin-top: 10px;
  }

  button {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 7px;
    height: 32px;
    border: 1px solid var(--line);
    border-radius: 9px;
    color: var(--soft-ink);
    font-size: 0.8125rem;
    font-weight: 600;
  }

  button:hover {
    border-color: var(--line-strong);
  }

  button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
    color: var(--ink);
  }
</style>
