<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { CAMPAIGN, LESSON, moduleOf } from '../../../../sim/layerline/campaign.ts';
  import { BOARDS_IN_A_MODULE, MODULES } from '../../../../sim/layerline/modules.ts';
  import { beginAttempt } from '../../../../sim/layerline/play.ts';
  import { formatFaces, puzzleOf } from '../../../../sim/layerline/puzzle.ts';
  import { hintAt } from '../../../../sim/layerline/solver.ts';
  import type { Palette } from '../../../art/layerline/palette.ts';
  import { onBackground, onForeground } from '../../core/native/lifecycle.ts';
  import { deviceShelf } from '../../core/storage/shelf.ts';
  import type { Feedback } from '../feedback.ts';
  import Icon from '../menus/Icon.svelte';
  import Sheet from '../menus/Sheet.svelte';
  import { log } from '../play-log.ts';
  import type { Progress } from '../save.ts';
  import { captionOf } from './captions.ts';
  import { Sitting } from './sitting.ts';
  import Table from './Table.svelte';

  interface Props {
    /** It never changes: another board is another component. */
    board: number | 'lesson';
    progress: Progress;
    feedback: Feedback;
    palette: Palette;
    isCovered: boolean;
    onnext: () => void;
    onmap: () => void;
    onsettings: () => void;
  }
  const { board: opened, progress, feedback, palette, isCovered, onnext, onmap, onsettings }: Props = $props();
  const board = untrack(() => opened);
  const isLesson = board === 'lesson';
  const puzzle = puzzleOf(isLesson ? LESSON : CAMPAIGN[board]);
  const module = isLesson ? undefined : MODULES[moduleOf(board)];
  const first = untrack(() => (isLesson ? beginAttempt(puzzle) : progress.attemptAt(board)));
  const opensModule = !isLesson && board % BOARDS_IN_A_MODULE === 0 && first.earlier.length === 0;

  let sheet = $state<'intro' | 'pause' | 'hint' | undefined>(opensModule ? 'intro' : undefined);
  let isHidden = $state(false);
  let [activeSeconds, attempts] = [0, 1];

  const note = (event: string): void =>
    log(deviceShelf, { event, board: puzzle.data.name, activeSeconds, attempt: attempts });
  const sitting = new Sitting(puzzle, first, (happening, attempt) => {
    if (!isLesson && ['flip', 'undo', 'restart'].includes(happening)) progress.keep(board, attempt);
    if (isLesson && happening === 'complete') progress.set('progress', { lessonDone: true });
    feedback.tell(happening);
    note(happening);
    if (happening === 'restart') attempts++;
  });

  const { attempt, held, hint } = $derived(sitting.state);
  const { position } = $derived(attempt);
  const isListening = $derived(sheet === undefined && !isCovered);
  const hinted = $derived(isLesson ? hintAt(puzzle, position.faces) : hint === 'undo' ? undefined : hint);

  $effect(() => feedback.setPower(isListening ? position.currents.length : 0));
  $effect(() => {
    if (!isListening || isHidden || position.isWon) return;
    const clock = setInterval(() => activeSeconds++, 1000);
    return () => clearInterval(clock);
  });
  onMount(() => {
    note('start');
    const stops = [
      onBackground(() => {
        isHidden = true;
        sitting.cancel();
      }),
      onForeground(() => (isHidden = false)),
    ];
    return () => {
      for (const stop of stops) stop();
      feedback.setPower(0);
      note('exit');
    };
  });

  export function back(): void {
    if (held) sitting.cancel();
    else if (position.isWon) onmap();
    else sheet = sheet === undefined ? 'pause' : undefined;
  }

  function open(wanted: typeof sheet): void {
    sitting.cancel();
    sheet = wanted;
  }

  function onkeydown({ key, altKey, ctrlKey, metaKey }: KeyboardEvent): void {
    if (!isListening || altKey || position.isWon) return;
    if (key.toLowerCase() === 'z' || key === 'Backspace') sitting.move('undo');
    else if (key.toLowerCase() === 'r' && !ctrlKey && !metaKey) sitting.move('restart');
    else if (key === '?') open('hint');
  }
</script>

<svelte:window {onkeydown} />

<main class="screen" data-screen="play" data-faces={formatFaces(puzzle, position.faces)}>
  <header class="bar">
    <button aria-label="Chapters" onclick={onmap}><Icon name="map" /></button>
    <h1>
      {#if module}<span class="soft">{puzzle.data.name}</span> {module.title}{:else}How to play{/if}
    </h1>
    <button aria-label="Pause" onclick={() => open('pause')}><Icon name="pause" /></button>
  </header>
  <p class={['caption', { won: position.isWon }]} role="status">
    {captionOf(puzzle, sitting.state, isLesson)}
    {#if progress.isUnsaved}<small>This device refuses to save. Progress lasts until you close the game.</small>{/if}
  </p>
  <Table {sitting} {palette} {hinted} {isListening} />
  <footer class="bar">
    {#if position.isWon}
      <button class="primary" onclick={onnext} {@attach (button) => button.focus()}>
        {isLesson ? 'Play' : board === CAMPAIGN.length - 1 ? 'Finish' : 'Next board'}
      </button>
    {:else}
      <button aria-disabled={attempt.earlier.length === 0} onclick={() => sitting.move('undo')}>
        <Icon name="undo" />Undo
      </button>
      {#if isLesson}
        <button onclick={onnext}>Skip the lesson</button>
      {:else}
        <button aria-disabled={position.faces === puzzle.start} onclick={() => sitting.move('restart')}>
          <Icon name="restart" />Restart
        </button>
        <button onclick={() => open('hint')}><Icon name="hint" />Hint</button>
      {/if}
    {/if}
  </footer>

  {#if sheet === 'intro'}
    <Sheet title={module?.title ?? ''} onclose={() => open(undefined)}>
      <p>{module?.about}</p>
      <button class="primary" onclick={() => open(undefined)}>Begin</button>
    </Sheet>
  {:else if sheet === 'hint'}
    <Sheet title="Show a hint?" onclose={() => open(undefined)}>
      <p>It marks one flip on a shortest way from here. Hints are free.</p>
      <button
        class="primary"
        onclick={() => {
          open(undefined);
          sitting.hint();
        }}
      >
        Show it
      </button>
      <button onclick={() => open(undefined)}>Keep thinking</button>
    </Sheet>
  {:else if sheet === 'pause' && !isCovered}
    <Sheet title="Paused" onclose={() => open(undefined)}>
      {#if module}<p>{module.about}</p>{/if}
      <button class="primary" onclick={() => open(undefined)}>Resume</button>
      <button onclick={onsettings}>Settings</button>
      <button onclick={onmap}>Chapters</button>
      <p class="soft keys">Hold a shutter's letter to preview it. Z undoes, R restarts, and ? asks for a hint.</p>
    </Sheet>
  {/if}
</main>

<style>
  .caption {
    display: grid;
    place-content: center;
    min-height: 2.6rem;
    padding-inline: 0.5rem;
    text-align: center;
  }

  .won {
    color: var(--live);
    font-size: 1.4rem;
    font-weight: 700;
  }

  footer button {
    flex: 1;
  }

  @media (hover: none) {
    .keys {
      display: none;
    }
  }
</style>
