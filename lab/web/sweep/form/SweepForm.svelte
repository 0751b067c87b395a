<script lang="ts">
  import { range } from 'd3';
  import { untrack } from 'svelte';
  import { messageOf } from '../../../../sim/core/errors.ts';
  import type { GameOffer } from '../../../serve/protocol.ts';
  import { USUAL_POINT_MATCHES, type SweepRequest } from '../../../sweeps/types.ts';
  import Choice from '../../form/Choice.svelte';
  import KnobFields from '../../form/KnobFields.svelte';
  import MapPicker from '../../form/MapPicker.svelte';
  import { revealProblem } from '../../form/reveal.ts';
  import StartBar from '../../form/StartBar.svelte';
  import TextField from '../../form/TextField.svelte';
  import Icon from '../../shell/Icon.svelte';
  import Notice from '../../shell/Notice.svelte';
  import Panel from '../../shell/Panel.svelte';
  import { sentence } from '../../text/wording.ts';
  import AxisFields from './AxisFields.svelte';
  import { firstDraft, keepMap, NO_AXIS, withFile, withSeats } from './draft.ts';
  import FileButton from './FileButton.svelte';
  import Goals from './Goals.svelte';
  import Import from './Import.svelte';
  import LineUpFields from './LineUpFields.svelte';
  import { readDraft } from './request.ts';
  import Rows from './Rows.svelte';
  import Size from './Size.svelte';
  import TablePreview from './TablePreview.svelte';

  interface Props {
    offer: GameOffer;
    /** What to start from. */
    earlier: SweepRequest | undefined;
    /** When it throws, the form shows why and keeps its input. */
    onstart: (request: SweepRequest) => Promise<void>;
  }
  const { offer, earlier, onstart }: Props = $props();
  let draft = $state(untrack(() => (earlier ? withFile(offer, firstDraft(offer), earlier) : firstDraft(offer))));
  let form: HTMLFormElement;
  let isSending = $state(false);
  let refusal = $state<string>();
  let mapProblem = $state<string>();

  const { request, problems } = $derived(readDraft(offer, draft));
  const isSound = $derived(Object.keys(problems).length === 0);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isSending) return;
    if (!isSound) return revealProblem(form);
    [isSending, refusal] = [true, undefined];
    try {
      await onstart(request);
    } catch (error) {
      refusal = messageOf(error);
      await revealProblem(form);
    } finally {
      isSending = false;
    }
  }

  async function addMap(file: File): Promise<void> {
    try {
      const { readMap } = await import('./import.ts');
      const name = keepMap(draft.ownMaps, await readMap(offer, file));
      [draft.maps, mapProblem] = [[...new Set([...draft.maps, name])], undefined];
    } catch (error) {
      mapProblem = messageOf(error);
    }
  }
</script>

<form class="stack" novalidate bind:this={form} onsubmit={submit} oninput={() => (refusal = undefined)}>
  <Panel title="What to change" note="Give each knob a list, such as 1, 2, 4, or a range, such as 20 to 40 step 5.">
    {#snippet tools()}<Import {offer} onread={(file) => (draft = withFile(offer, draft, file))} />{/snippet}
    <div class="form-fields">
      <TablePreview bind:draft />
      <Rows
        noun="knob"
        make={() => ({ ...NO_AXIS })}
        problemOf={(row) => problems[`axes:${row}`]}
        bind:rows={draft.axes}
      >
        {#snippet children(row, isInvalid)}<AxisFields
            knobs={offer.knobs}
            {isInvalid}
            bind:axis={draft.axes[row]}
          />{/snippet}
      </Rows>
      {#if draft.axes.length > 1 || draft.sample !== ''}
        <TextField
          label="Sample"
          hint="Left empty, every combination is played. With many knobs, play only this many, spread evenly over their ranges."
          placeholder="all"
          inputmode="numeric"
          problem={problems.sample}
          bind:value={draft.sample}
        />
      {/if}
    </div>
  </Panel>

  <div class="form-columns">
    <div class="stack">
      <Panel
        title="Who plays"
        note={offer.seats.max > 1
          ? 'Each line-up plays every point, from every spawn. Unequal bots show how much skill matters.'
          : 'Each bot plays every point.'}
      >
        <div class="form-fields">
          <Choice
            label="Players"
            hint="In each match."
            options={range(offer.seats.min, offer.seats.max + 1)}
            bind:value={() => draft.lineUps[0].length, (seats) => (draft.lineUps = withSeats(draft.lineUps, seats))}
          />
          <Rows noun="line-up" least={1} make={() => [...draft.lineUps[0]]} bind:rows={draft.lineUps}>
            {#snippet children(row)}<LineUpFields {offer} bind:bots={draft.lineUps[row]} />{/snippet}
          </Rows>
        </div>
      </Panel>
      <MapPicker
        maps={[...offer.maps, ...Object.keys(draft.ownMaps)]}
        problem={mapProblem ?? problems.maps}
        bind:chosen={draft.maps}
      >
        <FileButton look="text-button" accept=".map,.txt" onpick={addMap}>
          <Icon name="plus" size={14} />Add a map file
        </FileButton>
      </MapPicker>
    </div>
    <div class="stack">
      <Panel title="Format">
        <div class="form-fields">
          <TextField
            label="Matches"
            hint={draft.precision.length > 0
              ? 'The most for each point.'
              : 'For each point. Four times as many halve the error bars.'}
            placeholder={draft.precision.length > 0 ? 'as needed' : `about ${USUAL_POINT_MATCHES}`}
            inputmode="numeric"
            problem={problems.matches}
            bind:value={draft.matches}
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
            label="Seed"
            hint="Every point plays the same seeds."
            problem={undefined}
            bind:value={draft.seed}
          />
          <TextField label="Title" hint="Optional." isLong problem={undefined} bind:value={draft.title} />
        </div>
      </Panel>
      <Goals metrics={offer.metrics} {problems} bind:draft />
    </div>
  </div>

  <KnobFields title="Other knobs, for every point" knobs={offer.knobs} {problems} bind:texts={draft.knobs} />
  {#if refusal}<Notice>{sentence(refusal)}</Notice>{/if}
  <StartBar label="Start sweep" {isSending}><Size request={isSound ? request : undefined} /></StartBar>
</form>
