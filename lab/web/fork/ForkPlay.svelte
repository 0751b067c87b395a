<!-- A fork as it is played, beside the original and on the same clock. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Causes from '../compare/Causes.svelte';
  import Changes from '../compare/Changes.svelte';
  import Pair from '../compare/Pair.svelte';
  import { everyPicture } from '../compare/playhead.svelte.ts';
  import ReplaySide from '../compare/ReplaySide.svelte';
  import Side from '../compare/Side.svelte';
  import Summary from '../compare/Summary.svelte';
  import { describeOutcome } from '../compare/wording.ts';
  import SeatBadge from '../match/SeatBadge.svelte';
  import type { Viewing } from '../match/viewing.ts';
  import { formatCount } from '../text/wording.ts';
  import type { Driver } from './driver.ts';
  import ForkTransport from './ForkTransport.svelte';
  import { pressKey, releaseKey } from './keys.ts';
  import Pad from './Pad.svelte';
  import Results from './Results.svelte';

  const { original, driver, personSeat }: { original: Viewing; driver: Driver; personSeat: number } = $props();
  let showing = $state.raw(untrack(() => driver.show()));
  const { take, held } = $derived(driver);
  const { board } = $derived(original);
  const { playback, scene, count, outcome, parting, pressed } = $derived(showing);

  /** The driver is no reactive state, so every change to it goes through here. */
  function obey(command: (driver: Driver) => unknown): void {
    command(driver);
    showing = driver.show();
  }

  function onkeydown(event: KeyboardEvent): void {
    obey(() => pressKey(driver, event, document.activeElement?.tagName ?? '') && event.preventDefault());
  }

  function onkeyup(event: KeyboardEvent): void {
    obey(() => releaseKey(driver, event.code) && event.preventDefault());
  }

  everyPicture(
    () => playback.isPlaying,
    (elapsedMs) => obey(() => driver.tick(elapsedMs)),
  );
</script>

<svelte:window {onkeydown} {onkeyup} onblur={() => obey(() => driver.loseFocus())} />

<Pair viewing={original}>
  {#snippet boards()}
    <ReplaySide title="Original" viewing={original} position={playback.position} />
    <Side title="Fork" {board} names={take.names} {scene} ending={outcome && describeOutcome(outcome, take.names)}>
      {#if count > 0}<p class="count figure" role="timer" aria-label="Count-in">{count}</p>{/if}
    </Side>
  {/snippet}
  {#snippet transport()}<ForkTransport {showing} firstStep={take.firstStep} oncommand={obey} />{/snippet}

  {#if held}
    {const { conditions, stats } = $derived(board.seatStatus(scene.config, scene.frame, personSeat))}
    <Summary title="You play seat {personSeat}">
      {#snippet tools()}
        <span class="note">{conditions.join(' · ')}</span><SeatBadge look={board.seats[personSeat]} />
      {/snippet}
      <Pad
        buttons={held.controls.buttons}
        {pressed}
        onpress={(holder, button) => obey(() => held.press(holder, button))}
        onrelease={(holder) => obey(() => held.release(holder))}
      />
      <p class="note stats">
        {#each stats as { label, value } (label)}<span>{label} <b>{value}</b></span>{/each}
      </p>
    </Summary>
  {/if}
  <Results {original} names={take.names} {showing} />
  {#if parting}
    <Summary title="It parts at step {formatCount(parting.step)}" tone="caution">
      <Causes causes={parting.causes} sides={['Original', 'Fork']} />
      <Changes label="First fields to differ" heads={['Field', 'Original', 'Fork']} changes={parting.fields} rows={4} />
    </Summary>
  {:else}
    <Summary title={outcome ? 'The same as the original' : 'The same so far'} tone="good">
      <p class="note">
        Every field agrees with the original up to step {formatCount(Math.min(scene.frame.step, original.steps))}.
      </p>
    </Summary>
  {/if}
</Pair>

<style>
  /* On the board's edge: in its middle it would hide the very position that the person is about to take over. */
  .count {
    position: absolute;
    top: -30px;
    left: 50%;
    width: 56px;
    border: 3px solid var(--page);
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 1.9rem;
    font-weight: 750;
    line-height: 50px;
    text-align: center;
    translate: -50%;
  }

  .stats {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 6px;
    font-size: 0.6875rem;
  }

  b {
    color: var(--ink);
  }
</style>
