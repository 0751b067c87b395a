<script lang="ts">
  import { untrack } from 'svelte';
  import { STEPS_PER_SECOND } from '../../../../sim/fizz/grid.ts';
  import { SEAT_LOOKS } from '../../../art/fizz/palette.ts';
  import { onBack } from '../../core/navigation/screen.ts';
  import { language } from '../../core/text/language.ts';
  import Button from '../ui/Button.svelte';
  import { formatClock } from '../match/hud.ts';
  import MatchScreen from '../match/MatchScreen.svelte';
  import type { ReplaySession } from './replay-session.ts';
  import { t } from './strings.ts';

  const SPEEDS = [1, 2, 4, 0.5];
  const JUMP_STEPS = 5 * STEPS_PER_SECOND;

  const props: { session: ReplaySession; onclose: () => void } = $props();
  const session = untrack(() => props.session);
  let step = $state(0);
  let speed = $state(SPEEDS[0]);
  let isPaused = $state(false);
  let isDragging = $state(false);
  const isAtEnd = $derived(step === session.steps);
  const speedText = $derived(`${speed.toLocaleString(language.get())}×`);

  function togglePlay(): void {
    isPaused = !isPaused && !isAtEnd;
    if (isAtEnd) session.seek(0);
  }

  $effect(() => {
    session.speed = isPaused || isDragging ? 0 : speed;
  });
  onBack(() => props.onclose());
</script>

<svelte:window onpointerup={() => (isDragging = false)} onpointercancel={() => (isDragging = false)} />

<MatchScreen {session} onmenu={props.onclose} onmoment={() => (step = session.step)}>
  {#snippet deck()}
    <div class="deck">
      <div class="track" style:--share={step / session.steps}>
        {#each session.pops() as pop, index (index)}
          <i style:--share={pop.step / session.steps} style:background={SEAT_LOOKS[pop.seat].colour}></i>
        {/each}
        <input
          type="range"
          min="0"
          max={session.steps}
          value={step}
          aria-label={t.position}
          aria-valuetext={formatClock(step)}
          onpointerdown={() => (isDragging = true)}
          oninput={(event) => session.seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div class="buttons">
        <span class="time figures">{formatClock(step)} / {formatClock(session.steps)}</span>
<div>
        <Button size="small" icon="previous" aria-label={t.back} onclick={() => session.seek(step - JUMP_STEPS)} />
        <Button
          size="small"
          tone="sun"
          icon={isAtEnd ? 'rematch' : isPaused ? 'play' : 'pause'}
          aria-label={isPaused || isAtEnd ? t.play : t.pause}
          data-primary
          onclick={togglePlay}
        />
        <Button
          size="small"
          aria-label={t.speed(speedText)}
          onclick={() => (speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length])}
        >
          {speedText}
        </Button>
</div>
      </div>
    </div>
  {/snippet}
</MatchScreen>

<style>
  .deck {
    position: absolute;
    top: 50%;
    left: 50%;
    width: min(28rem, 100% - 0.75rem);
    padding: 0 0.6rem 0.55rem;
    border: 0.125rem solid var(--ink);
    border-radius: 1rem;
    background: var(--night);
    translate: -50% -50%;
  }

  .track,
  i {
    --at: calc(0.7rem + var(--share) * (100% - 1.4rem));
  }

  .track {
    position: relative;
    background: linear-gradient(90deg, var(--teal-bright) var(--at), #4b6670 0) center / 100% 0.4rem no-repeat;
  }

  i {
    position: absolute;
    top: 50%;
    left: var(--at);
    width: 0.4rem;
    height: 1rem;
    margin: -0.5rem -0.2rem;
    border: 1px solid var(--cream);
    border-radius: 0.2rem;
  }

  input {
    position: relative;
    display: block;
    width: 100%;
    height: 44px;
    margin: 0;
    background: none;
    appearance: none;
    cursor: pointer;
  }

  input::-webkit-slider-thumb {
    width: 1.4rem;
    height: 1.4rem;
    border: var(--line);
    border-radius: 50%;
    background: var(--sun);
    appearance: none;
  }

  input::-moz-range-thumb {
    box-sizing: border-box;
    width: 1.4rem;
    height: 1.4rem;
    border: var(--line);
    border-radius: 50%;
    background: var(--sun);
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.4rem;
  }

  .buttons div {
    display: flex;
    gap: 0.3rem;
  }

  .buttons div > :global(:last-child) {
    width: 3rem;
    padding-inline: 0;
  }

  .time {
    flex: 1 0 5.5rem;
    font-size: 1.05rem;
  }
</style>
