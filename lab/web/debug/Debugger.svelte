<!-- Holds the desk, the clock and the address. Each part is handed what it shows, and raises the next desk. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { replaceState } from '$app/navigation';
  import { onEachPaint } from '../match/paint-clock.ts';
  import { advance } from '../match/playback.ts';
  import { formatAddress, pacedWriter, parseAddress } from './address.ts';
  import { asking } from './asking.svelte.ts';
  import BoardView from './BoardView.svelte';
  import { goTo, openScenario, stepOf, type Desk } from './desk.ts';
  import Heading from './Heading.svelte';
  import KeysDialog from './KeysDialog.svelte';
  import Panels from './Panels.svelte';
  import ScenarioDialog from './ScenarioDialog.svelte';
  import { listKeys, press } from './shortcuts.ts';
  import type { Study } from './study.ts';
  import TimelineCard from './TimelineCard.svelte';
  import { forkStepOf } from './why.ts';

  const { study, home }: { study: Study; home: { href: string; label: string } } = $props();
  const { viewing, analyst } = untrack(() => study);
  const { replay } = viewing;
  const size = viewing.board.size(viewing.config);

  // From `location`, because the router's own copy of the address does not follow `replaceState`.
  let desk = $state.raw(parseAddress(location.search, viewing, !prefersReducedMotion.current));
  const onchange = (next: Desk): void => void (desk = next);
  const { death, dialog } = $derived(desk);
  const step = $derived(stepOf(desk));
  const isPlaying = $derived(desk.playback.isPlaying);

  // Asking the bots again costs as much as the match did, so it waits until something shows their notes.
  let wantsNotes = $state(false);
  $effect(() => {
    if (desk.panel === 'frame' || desk.overlays.includes('goals') || desk.overlays.includes('notes')) wantsNotes = true;
  });
  const notes = asking(() => (wantsNotes ? { about: 'notes', replay } : null));
  const why = asking(() => (death && analyst ? { about: 'death', replay, ...death } : null));

  $effect(() => {
    if (!isPlaying) return;
    return onEachPaint((elapsedMs) => (desk = { ...desk, playback: advance(desk.playback, viewing, elapsedMs) }));
  });

  const { pathname } = location;
  const writer = pacedWriter((search) => location.pathname === pathname && replaceState(search, {}));
  const address = $derived(isPlaying ? null : formatAddress(desk));
  $effect(() => {
    if (address !== null) untrack(() => writer.write(address));
  });

  onDestroy(() => {
    writer.stop();
    viewing.dispose();
  });

  function onkeydown(event: KeyboardEvent): void {
    if (document.querySelector('dialog[open]')) return;
    const next = press(desk, study, event, document.activeElement?.tagName ?? '');
    if (next === undefined) return;
    event.preventDefault();
    desk = next;
  }

  /** A button that kept the focus after a click with the mouse would take Space away from Play. */
  function onclick({ detail }: MouseEvent): void {
    const focused = document.activeElement;
    if (detail > 0 && focused instanceof HTMLButtonElement && !focused.closest('dialog')) focused.blur();
  }
</script>

<svelte:window {onkeydown} {onclick} />

<Heading
  {study}
  {home}
  {step}
  forkStep={forkStepOf(why.value, step)}
  onjump={(to) => (desk = goTo(desk, viewing, to))}
  onexport={() => (desk = openScenario(desk, viewing, step))}
/>

<div class="debugger" style:--aspect={size.width / size.height}>
  <section aria-label="Replay"><BoardView {study} {desk} {notes} explanation={why.value} {onchange} /></section>
  <div class="side">
    <TimelineCard {study} {desk} {onchange} />
    <Panels {study} {desk} {notes} {why} {onchange} />
  </div>
</div>

{#if dialog?.name === 'keys'}
  <KeysDialog groups={listKeys(study)} onclose={() => (desk = { ...desk, dialog: null })} />
{:else if dialog && analyst}
  <ScenarioDialog {viewing} {analyst} step={dialog.step} onclose={() => (desk = { ...desk, dialog: null })} />
{/if}

<style>
  .debugger {
    /* As tall as lets everything be seen at once, under the top bar and the heading. */
    --height: clamp(540px, 100svh - 156px, 900px);
    --board-width: calc((var(--height) - 80px) * var(--aspect));

    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px 24px;
  }

  section {
    width: 100%;
    max-width: var(--board-width);
    margin-inline: auto;
  }

  .side {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 12px;
  }

  @media (min-width: 1000px) {
    .debugger {
      grid-template-columns: min(var(--board-width), 46%, 100% - 590px) minmax(0, 1fr);
      margin-block: -8px -28px;
    }

    .side {
      height: var(--height);
    }
  }
</style>
