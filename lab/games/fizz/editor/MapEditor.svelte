<script lang="ts">
  import { onDestroy } from 'svelte';
  import { goto } from '$app/navigation';
  import { messageOf } from '../../../../sim/core/errors.ts';
  import { formatReplay } from '../../../../sim/core/replay/format.ts';
  import { proveEscape, type EscapeProof } from '../../../../sim/fizz/analysis/escape-proof.ts';
  import { losingReplay } from '../../../../sim/fizz/analysis/escape-replay.ts';
  import { blankDraft, mirrored, painted, type MapDraft } from '../../../../sim/fizz/maps/draft.ts';
  import { formatDraft } from '../../../../sim/fizz/maps/draft-text.ts';
  import { live } from '../../../web/client/live.svelte.ts';
  import { download } from '../../../web/match/download.ts';
  import { keepText, viewerHref } from '../../../web/open/sources.ts';
  import { isActive } from '../../../web/run/standings.ts';
  import Notice from '../../../web/shell/Notice.svelte';
  import PageHead from '../../../web/shell/PageHead.svelte';
  import { counted, sentence } from '../../../web/text/wording.ts';
  import Details from './Details.svelte';
  import Easel from './Easel.svelte';
  import Escape from './Escape.svelte';
  import Fairness from './Fairness.svelte';
  import { fetchTrial, playOf, sharesByTile, type Trial } from './fairness.ts';
  import Files from './Files.svelte';
  import { changed, redone, startHistory, undone } from './history.ts';
  import { WORK_KEY, keepWork, recallWork, type Work } from './keeping.ts';
  import { fileNameOf, openMapFile } from './map-file.ts';
  import Message, { type Words } from './Message.svelte';
  import Palette from './Palette.svelte';
  import { startProver } from './prover.ts';
  import { reviewDraft } from './review.ts';
  import Rules from './Rules.svelte';
  import { settingOf } from './scene.ts';
  import Toolbar from './Toolbar.svelte';

  const REFRESH_MS = 400;

  let work = $state.raw<Work>(recallWork() ?? { history: startHistory(blankDraft(true)) });
  let proof = $state.raw<EscapeProof>();
  let message = $state.raw<Words>();
  let pointedOut = $state.raw<readonly number[]>([]);
  let brush = $state('1');
  let showsMargins = $state(true);
  let isKept = $state(true);

  const history = $derived(work.history);
  const draft = $derived(history.present);
  const pack = $derived(draft.pack);
  const review = $derived(reviewDraft(draft));
  const setting = $derived(settingOf(draft.grid, pack));

  const prover = startProver((next) => (proof = next));
  onDestroy(() => prover.close());
  $effect(() => prover.prove(setting));

  const trialId = $derived(work.trial?.id);
  const trial = live(() => {
    const id = trialId;
    return {
      load: async () => (id === undefined ? null : fetchTrial(id)),
      refreshMs: (latest) => (latest && isActive(latest.run) ? REFRESH_MS : null),
    };
  });
  const news = $derived(trial.reading.value?.run.id === trialId ? (trial.reading.value ?? undefined) : undefined);
  const isTrialCurrent = $derived(work.trial?.play === playOf(draft));

  function follow(started: Trial): void {
    update({ trial: started });
    // A stopped test goes on under the same id.
    trial.refresh();
  }

  function update(part: Partial<Work>): void {
    [work, pointedOut] = [{ ...work, ...part }, []];
    isKept = keepWork(work);
  }

  /** Tabs share the one draft, so that neither writes over the other's work. */
  function onstorage({ key }: StorageEvent): void {
    if (key === WORK_KEY) work = recallWork() ?? work;
  }

  function replace(next: MapDraft, gesture?: string): void {
    if (next !== draft) update({ history: changed(history, next, gesture) });
  }

  const change = (part: Partial<MapDraft>, gesture?: string): void => replace({ ...draft, ...part }, gesture);

  function start(next: MapDraft): void {
    replace(next);
    message = undefined;
  }

  function refuse(error: unknown): void {
    message = { tone: 'bad', text: sentence(messageOf(error)) };
  }

  async function open(files: File[]): Promise<void> {
    try {
      const { draft: opened, guesses } = await openMapFile(files);
      start(opened);
      const text = `${files[0].name} had faults, and the editor has guessed what it could. Look it over.`;
      if (guesses.length > 0) message = { tone: 'unsure', text, details: guesses };
    } catch (error) {
      refuse(error);
    }
  }

  function save(): void {
    const name = fileNameOf(draft);
    download(new Blob([formatDraft(draft)], { type: 'application/octet-stream' }), name);
    message =
      review.errorCount === 0
        ? {
            tone: 'good',
            text: `Saved ${name}. It plays from anywhere. To pass the map check, it must be in a folder named ${pack}.`,
          }
        : {
            tone: 'unsure',
            text: `Saved ${name}, but it will not play while it has ${counted(review.errorCount, 'error')}.`,
          };
  }

  async function watch(): Promise<void> {
    const replay = losingReplay(setting, proveEscape(setting));
    try {
      if (replay) await goto(viewerHref(await keepText(formatReplay(replay), `No escape on ${draft.name}`)));
    } catch (error) {
      refuse(error);
    }
  }
</script>

<svelte:window {onstorage} onbeforeunload={(event) => isKept || event.preventDefault()} />

<PageHead title="Map editor" isCompact>
  Paint a Fizz Frenzy map, and see what it breaks as you go. This browser keeps the draft.
  <a href="/maps?game=layerline">Layerline's boards</a>
  {#snippet actions()}<Files onstart={start} onfiles={open} onsave={save} />{/snippet}
</PageHead>
{#if !isKept}<Notice tone="caution">This browser will not store the draft. Save it before you leave.</Notice>{/if}
{#if message}<Message words={message} onclose={() => (message = undefined)} />{/if}

<div class="columns">
  <section class="card" aria-label="Board">
    <div class="tools">
      <Toolbar
        symmetry={draft.symmetry}
        onsymmetry={(symmetry) => change({ symmetry })}
        canUndo={history.past.length > 0}
        canRedo={history.future.length > 0}
        onundo={() => update({ history: undone(history) })}
        onredo={() => update({ history: redone(history) })}
      />
      <Palette bind:brush {pack} />
    </div>
    <div class="easel">
      <Easel
        {draft}
        bind:brush
        flaws={review.flaws}
        escapes={showsMargins ? (proof?.tiles ?? []) : []}
        shares={isTrialCurrent && news?.point ? sharesByTile(news.point, draft.grid) : undefined}
        {pointedOut}
        onpaint={(tile, glyph, stroke) => replace(painted(draft, tile, glyph), stroke)}
      />
    </div>
  </section>
  <div class="stack">
    <Rules
      {review}
      onpoint={(tiles) => (pointedOut = tiles)}
      onmirror={() => change({ grid: mirrored(draft.grid, draft.symmetry) })}
    />
    <Escape {proof} bind:showsMargins onwatch={watch} />
    <Fairness
      {draft}
      canPlay={review.errorCount === 0}
      trial={work.trial}
      {news}
      isCurrent={isTrialCurrent}
      failure={trial.reading.failure?.message}
      ontrial={follow}
    />
    <Details {draft} faults={review.fields} onchange={change} />
  </div>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1.6fr) minmax(0, 1fr);
    align-items: start;
    gap: var(--gap);
  }

  section,
  .tools,
  .easel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 10px;
  }

  /* As large as lets the whole board show at once. */
  .easel {
    width: min(100%, max(22rem, (100vh - 13.5rem) * 11 / 13));
    margin-inline: auto;
  }

  @media (min-width: 561px) {
    section {
      grid-template-columns: 9.25rem minmax(0, 1fr);
      gap: 16px;
    }
  }

  @media (min-width: 961px) {
    section {
      position: sticky;
      top: 8px;
    }
  }

  @media (max-width: 960px) {
    .columns {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
