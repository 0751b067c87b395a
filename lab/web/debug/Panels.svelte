<script lang="ts">
  import Scoreboard from '../match/Scoreboard.svelte';
  import Story from '../match/Story.svelte';
  import type { Moment } from '../match/viewing.ts';
  import Icon from '../shell/Icon.svelte';
  import {
    askWhy,
    deathOf,
    goTo,
    inspect,
    listedMoments,
    openScenario,
    stepOf,
    type Death,
    type Desk,
    type PanelName,
  } from './desk.ts';
  import FramePanel from './FramePanel.svelte';
  import type { Answers, Reply } from './questions.ts';
  import ReplayFacts from './ReplayFacts.svelte';
  import type { Study } from './study.ts';
  import WhyButton from './WhyButton.svelte';
  import WhyPanel from './WhyPanel.svelte';

  const TITLES: Record<PanelName, string> = { moments: 'Moments', players: 'Players', frame: 'Frame', why: 'Why?' };

  interface Props {
    study: Study;
    desk: Desk;
    notes: Reply<Answers['notes']>;
    why: Reply<Answers['death']>;
    onchange: (desk: Desk) => void;
  }
  const { study, desk, notes, why, onchange }: Props = $props();
  const { viewing, analyst } = $derived(study);
  const { panel, selected, death } = $derived(desk);
  const step = $derived(stepOf(desk));
  const names = $derived((Object.keys(TITLES) as PanelName[]).filter((name) => name !== 'why' || analyst));
  const moments = $derived(listedMoments(desk, viewing));
  const onjump = (to: number): void => onchange(goTo(desk, viewing, to));
  const onwhy = (asked: Death): void => onchange(askWhy(desk, viewing, asked));
</script>

{#snippet action(moment: Moment)}
  {const dying = $derived(deathOf(moment))}
  {#if dying && analyst}<WhyButton {viewing} death={dying} {onwhy} />{/if}
{/snippet}

<div class="card">
  <!-- Plain buttons and not tabs, whose arrow keys would be taken from stepping. -->
  <nav aria-label="Panels">
    {#each names as name (name)}
      <button aria-current={name === panel} onclick={() => onchange({ ...desk, panel: name })}>{TITLES[name]}</button>
    {/each}
    <button class="keys wide-only" onclick={() => onchange({ ...goTo(desk, viewing, step), dialog: { name: 'keys' } })}>
      <Icon name="keyboard" />Keys
    </button>
  </nav>
  {#key panel}
    <section aria-label={TITLES[panel]}>
      {#if panel === 'players'}
        <Scoreboard {viewing} frame={viewing.sceneAt(step).frame} />
        <ReplayFacts {viewing} />
      {:else if panel === 'frame'}
        <FramePanel
          {viewing}
          {step}
          {selected}
          notes={notes.value ?? []}
          onselect={(field) => onchange(inspect(desk, viewing, field))}
          onwhy={analyst && onwhy}
        />
      {:else if panel === 'why' && death && analyst}
        <WhyPanel
          {study}
          {death}
          {why}
          {step}
          {onjump}
          onback={() => onchange({ ...desk, death: null })}
          onexport={(from) => onchange(openScenario(desk, viewing, from))}
        />
      {:else if moments.length > 0}
        <Story {viewing} {moments} {step} {onjump} {action} />
      {:else}
        <p class="note">
          {panel === 'why' ? 'Nobody dies in this replay.' : 'Nothing of note happens in this replay.'}
        </p>
      {/if}
    </section>
  {/key}
</div>

<style>
  .card {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    padding: 0;
    overflow: hidden;
  }

  nav {
    display: flex;
    padding-inline: 6px;
    border-bottom: 1px solid var(--line);
  }

  button {
    padding: 8px 10px;
    outline-offset: -4px;
    color: var(--soft-ink);
    font-size: 0.875rem;
    font-weight: 600;
  }

  button:hover,
  [aria-current='true'] {
    color: var(--ink);
  }

  [aria-current='true'] {
    box-shadow: inset 0 -2px var(--accent);
  }

  .keys {
    align-items: center;
    gap: 6px;
    margin-left: auto;
    font-size: 0.8125rem;
    font-weight: 500;
  }

  p {
    padding-block: 24px;
    text-align: center;
  }

  section {
    --story-height: calc(100% + 16px);

    position: relative;
    padding: 12px 14px;
    overflow-y: auto;
    font-size: 0.875rem;
    scrollbar-width: thin;
  }

  @media (min-width: 721px) {
    .keys {
      display: flex;
    }
  }

  @media (max-width: 999px) {
    section {
      --story-height: 60svh;
    }
  }
</style>
