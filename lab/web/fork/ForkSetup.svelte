<!-- Chooses where a fork leaves the replay, and what it changes. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { createPlayhead } from '../compare/playhead.svelte.ts';
  import Screen from '../match/Screen.svelte';
  import Transport from '../match/Transport.svelte';
  import Icon from '../shell/Icon.svelte';
  import Panel from '../shell/Panel.svelte';
  import { formatCount, sentence } from '../text/wording.ts';
  import { listChanges, readKnobs, type ForkDraft } from './draft.ts';
  import type { ForkKit } from './kit.ts';
  import KnobEditor from './KnobEditor.svelte';
  import SeatChooser from './SeatChooser.svelte';

  interface Props {
    kit: ForkKit;
    draft: ForkDraft;
    onstart: (isPlaying: boolean) => void;
  }
  let { kit, draft = $bindable(), onstart }: Props = $props();
  const playhead = untrack(() => createPlayhead(kit.viewing, draft.step));
  let form: HTMLFormElement;

  const { viewing, bots } = $derived(kit);
  const { script } = $derived(viewing);
  const scene = $derived(viewing.sceneAt(playhead.playback.position));
  const size = $derived(viewing.board.size(viewing.config));
  const reading = $derived(readKnobs(script, draft));
  const changes = $derived(listChanges(script, bots, draft));
  const isOver = $derived(draft.step === viewing.steps && viewing.timeline.outcome !== undefined);
  const isFaulty = $derived(Object.keys(reading.problems).length > 0 || reading.conflict !== undefined);
  const summary = $derived.by(() => {
    if (isOver) return 'The match is over here. Go back a step or more.';
    if (isFaulty) return 'Mend the knobs first.';
    return changes.length === 0 ? 'Nothing is changed yet.' : sentence(changes.join(', '));
  });

  $effect.pre(() => {
    draft.step = playhead.step;
  });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (isFaulty) form.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
    else if (!isOver) onstart(event.submitter?.dataset.paused === undefined);
  }
</script>

<svelte:window onkeydown={playhead.obey} />

<div class="setup" style:--aspect={size.width / size.height} style:--seats={draft.holders.length}>
  <section class="screen" aria-label="Original">
    <Screen {viewing} {scene} />
    <Transport reel={viewing} playback={playhead.playback} onchange={(next) => (playhead.playback = next)} />
  </section>
  <form class="stack" novalidate bind:this={form} onsubmit={submit}>
    <Panel title="Who plays on"><SeatChooser {kit} bind:holders={draft.holders} /></Panel>
    <KnobEditor
      knobs={script.game.knobs}
      inForce={script.configAfter(draft.step).knobs}
      {reading}
      bind:texts={draft.knobs}
    />
    <footer>
      <button class="button primary figure" aria-disabled={isOver || isFaulty}>
        <Icon name="play" size={14} />Play on from step {formatCount(draft.step)}
      </button>
      <button class="button" data-paused aria-disabled={isOver || isFaulty}>Start paused</button>
      <p class="note" role="status">{summary}</p>
    </footer>
  </form>
</div>

<style>
  .setup {
    --board-width: max(340px, calc((100svh - 290px) * var(--aspect)));
    --knob-room: 17rem;

    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap) 28px;
  }

  .screen {
    width: 100%;
    max-width: var(--board-width);
    margin-inline: auto;
  }

  form {
    gap: 12px;
  }

  form > :global(.card) {
    padding: 14px 18px 16px;
  }

  footer {
    position: sticky;
    bottom: 0;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    margin-block: -8px;
    padding-block: 10px;
    background: var(--page);
  }

  footer p {
    flex: 1 1 12rem;
    padding-left: 4px;
    line-height: 1.3;
  }

  @media (min-width: 820px) {
    .setup {
      /* What the seats leave of the window. */
      --knob-room: max(10rem, 100svh - 392px - var(--seats) * 48px);

      grid-template-columns: min(var(--board-width), 48%) minmax(0, 1fr);
    }
  }
</style>
