<script lang="ts">
  import { range } from 'd3';
  import { untrack } from 'svelte';
  import { messageOf } from '../../../sim/core/errors.ts';
  import type { TournamentRequest } from '../../runs/types.ts';
  import type { GameOffer } from '../../serve/protocol.ts';
  import Notice from '../shell/Notice.svelte';
  import Panel from '../shell/Panel.svelte';
  import { counted, sentence } from '../text/wording.ts';
  import BotPicker from './BotPicker.svelte';
  import BotSelect from './BotSelect.svelte';
  import Choice from './Choice.svelte';
  import {
    entrantsOf,
    findProblems,
    firstDraft,
    placeRefusal,
    requestOf,
    type FormKind,
    type Problems,
  } from './draft.ts';
  import HypothesisFields from './HypothesisFields.svelte';
  import KnobFields from './KnobFields.svelte';
  import MapPicker from './MapPicker.svelte';
  import Problem from './Problem.svelte';
  import { revealProblem } from './reveal.ts';
  import StartBar from './StartBar.svelte';
  import TextField from './TextField.svelte';

  interface Props {
    kind: FormKind;
    offer: GameOffer;
    /** When it throws, the form shows why and keeps its input. */
    onstart: (request: TournamentRequest) => Promise<void>;
  }
  const { kind, offer, onstart }: Props = $props();
  const isTest = $derived(kind === 'sprt');
  const draft = $state(untrack(() => firstDraft(offer, kind)));
  let form: HTMLFormElement;
  let hasTried = $state(false);
  let isSending = $state(false);
  let refused = $state<Problems>({});

  const problems = $derived({ ...refused, ...(hasTried ? findProblems(offer, draft) : {}) });

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isSending) return;
    [hasTried, refused] = [true, {}];
    if (Object.keys(problems).length === 0) await send();
    if (Object.keys(problems).length > 0) await revealProblem(form);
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
</script>

<form class="stack" novalidate bind:this={form} onsubmit={submit} oninput={() => (refused = {})}>
  <div class="form-columns">
    <div class="stack">
      {#if kind !== 'tournament'}
        <Panel
          title={isTest ? 'Bots' : 'The bot to measure'}
          note="For a bot of your own, run “fizzlab {kind}” in a terminal and follow it here."
        >
          <div class="form-fields">
            <BotSelect label={isTest ? 'New bot' : 'Challenger'} bots={offer.bots} bind:value={draft.challenger} />
            {#if isTest}<BotSelect label="Old bot" bots={offer.bots} bind:value={draft.incumbent} />{/if}
          </div>
        </Panel>
      {/if}
      {#if isTest}
        <Panel title="Hypotheses" note="The test ends as soon as the results rule one of them out.">
          <div class="form-fields"><HypothesisFields {problems} bind:texts={draft.hypotheses} /></div>
        </Panel>
      {:else}
        <Panel
          title={kind === 'gauntlet' ? 'The field' : 'Bots'}
          note={kind === 'gauntlet'
            ? 'Its bots meet each other only with more than two seats.'
            : 'Enter a bot more than once to set it against itself.'}
        >
          <BotPicker
            bots={offer.bots}
            copies={draft.copies}
            onchange={(name, copies) => (draft.copies[name] = copies)}
          />
          <Problem message={problems.bots} />
        </Panel>
      {/if}
    </div>
    <div class="stack">
      <Panel title="Format">
        <div class="form-fields">
          {#if !isTest}
            <Choice
              label="Seats"
              hint="Players in each match."
              options={range(offer.seats.min, offer.seats.max + 1)}
              bind:value={draft.seats}
            />{/if}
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
            hint={isTest
              ? 'Give up without a verdict after this many.'
              : 'Left empty, the count gives every line-up, seat and map an equal share.'}
            placeholder={isTest ? 'no limit' : 'about 1,000'}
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
      <MapPicker maps={offer.maps} problem={problems.maps} bind:chosen={draft.maps} />
    </div>
  </div>

  <KnobFields title="Knobs" knobs={offer.knobs} {problems} bind:texts={draft.knobs} />

  {#if problems.form}<Notice>{sentence(problems.form)}</Notice>{/if}
  <StartBar label="Start {isTest ? 'test' : kind}" {isSending}>
    {counted(entrantsOf(draft).length, 'bot')} · {draft.seats} seats · {counted(draft.maps.length, 'map')}
  </StartBar>
</form>
