<script lang="ts">
  import { range } from 'd3';
  import { tick, untrack } from 'svelte';
  import { messageOf } from '../../../sim/core/errors.ts';
  import type { TournamentRequest } from '../../runs/types.ts';
  import type { GameOffer } from '../../serve/protocol.ts';
  import Icon from '../shell/Icon.svelte';
  import Notice from '../shell/Notice.svelte';
  import Panel from '../shell/Panel.svelte';
  import { counted, sentence } from '../text/wording.ts';
  import BotPicker from './BotPicker.svelte';
  import Choice from './Choice.svelte';
  import {
    entrantsOf,
    findProblems,
    firstDraft,
    formatRange,
    placeRefusal,
    requestOf,
    type Problems,
  } from './draft.ts';
  import Problem from './Problem.svelte';
  import TextField from './TextField.svelte';

  /** When `onstart` throws, the form shows why and keeps its input. */
  const { offer, onstart }: { offer: GameOffer; onstart: (request: TournamentRequest) => Promise<void> } = $props();
  const draft = $state(untrack(() => firstDraft(offer)));
  let form: HTMLFormElement;
  let hasTried = $state(false);
  let isSending = $state(false);
  let showsKnobs = $state(false);
  let refused = $state<Problems>({});

  const problems = $derived({ ...refused, ...(hasTried ? findProblems(offer, draft) : {}) });
  const changedKnobs = $derived(Object.values(draft.knobs).filter((text) => text.trim() !== '').length);
  const hasEveryMap = $derived(draft.maps.length === offer.maps.length);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isSending) return;
    [hasTried, refused] = [true, {}];
    if (Object.keys(problems).length === 0) await send();
    if (Object.keys(problems).length > 0) await revealProblem();
  }

  async function send(): Promise<void> {
    isSending = true;
    try {
      await onstart(requestOf(offer, draft));
    } catch (error) {
      refused = placeRefusal(messageOf(error));
    } finally {
      isSending = false;
    }
  }

  async function revealProblem(): Promise<void> {
    showsKnobs ||= Object.keys(problems).some((field) => field.startsWith('knob:'));
    await tick();
    form.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
    form.querySelector('[role="alert"]')?.scrollIntoView({ block: 'center' });
  }
</script>

<form class="stack" novalidate bind:this={form} onsubmit={submit} oninput={() => (refused = {})}>
  <div class="columns">
    <Panel title="Bots" note="Enter a bot more than once to set it against itself.">
      <BotPicker bots={offer.bots} copies={draft.copies} onchange={(name, copies) => (draft.copies[name] = copies)} />
      <Problem message={problems.bots} />
    </Panel>
    <div class="stack">
      <Panel title="Format">
        <div class="fields">
          <Choice
            label="Seats"
            hint="Players in each match."
            options={range(offer.seats.min, offer.seats.max + 1)}
            bind:value={draft.seats}
          />
          {#if offer.rounds.length > 1}
            <Choice
              label="Rounds"
              hint="A match is the best of this many."
              options={offer.rounds}
              bind:value={draft.rounds}
            />
          {/if}
          <TextField
            label="Matches"
            hint="Left empty, the count gives every line-up, seat and map an equal share."
            placeholder="about 1,000"
            inputmode="numeric"
            problem={problems.matches}
            bind:value={draft.matches}
          />
          <TextField
            label="Seed"
            hint="The same seed gives the same run."
            problem={problems.seed}
            bind:value={draft.seed}
          />
        </div>
      </Panel>
      <Panel title="Maps">
        {#snippet tools()}
          <button type="button" class="link" onclick={() => (draft.maps = hasEveryMap ? [] : [...offer.maps])}>
            {hasEveryMap ? 'Clear all' : 'Choose all'}
          </button>
        {/snippet}
        <div class="maps">
          {#each offer.maps as map (map)}
            <label><input type="checkbox" value={map} bind:group={draft.maps} />{map}</label>
          {/each}
        </div>
        <Problem message={problems.maps} />
      </Panel>
    </div>
  </div>

  <details class="card" bind:open={showsKnobs}>
    <summary>
      <Icon name="right" />
      <h2>Knobs</h2>
      <span class="note">{changedKnobs === 0 ? 'The rules as shipped' : `${changedKnobs} changed`}</span>
    </summary>
    <div class="knobs">
      {#each offer.knobs as knob (knob.name)}
        <TextField
          label={knob.name}
          hint={knob.meaning}
          range={formatRange(knob)}
          placeholder={String(knob.default)}
          inputmode="decimal"
          problem={problems[`knob:${knob.name}`]}
          bind:value={draft.knobs[knob.name]}
        />
      {/each}
    </div>
  </details>

  {#if problems.form}<Notice>{sentence(problems.form)}</Notice>{/if}
  <footer>
    <p class="note">
      {counted(entrantsOf(draft).length, 'bot')} · {draft.seats} seats · {counted(draft.maps.length, 'map')}
    </p>
    <button class="button primary" aria-disabled={isSending}><Icon name="play" size={14} />Start tournament</button>
  </footer>
</form>

<style>
  .columns,
  .knobs {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 26rem), 1fr));
    gap: var(--gap);
  }

  .fields {
    display: grid;
    gap: 14px;
  }

  .maps {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
    font-size: 0.875rem;
  }

  .maps label,
  summary {
    display: flex;
    align-items: center;
    gap: 9px;
    cursor: pointer;
  }

  .maps label {
    padding-block: 3px;
  }

  .link {
    color: var(--accent);
    font-size: 0.8125rem;
    font-weight: 600;
  }

  [open] summary :global(svg) {
    rotate: 90deg;
  }

  .knobs {
    gap: 14px 56px;
    margin-top: 18px;
  }

  footer {
    position: sticky;
    bottom: 0;
    display: flex;
    align-items: center;
    justify-content: end;
    gap: 16px;
    margin-block: -8px;
    padding-block: 12px;
    background: var(--page);
  }
</style>
