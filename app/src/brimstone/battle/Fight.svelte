<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { padOf } from '../../../../sim/brimstone/grid.ts';
  import { Deed, WAIT } from '../../../../sim/brimstone/plays.ts';
  import { beatsOf } from '../../../boards/brimstone/beats.ts';
  import type { Feedback } from '../feedback.ts';
  import Scroll from '../menus/Scroll.svelte';
  import Words from '../menus/Words.svelte';
  import type { Progress, Settings } from '../save.ts';
  import { captionOf, confirmLabel } from './captions.ts';
  import { PLAYER, type Duel } from './duel.ts';
  import Field from './Field.svelte';
  import Gauges from './Gauges.svelte';
  import Hand from './Hand.svelte';
  import Log from './Log.svelte';
  import { Pace } from './pace.ts';
  import { hintFor, holding, NO_PLAN, tapCard, tapPlace, type Plan } from './plan.ts';
  import Result from './Result.svelte';
  import TurnOrder from './TurnOrder.svelte';

  const QUICK_SPEED = 3;

  interface Props {
    duel: Duel;
    progress: Progress;
    settings: Settings;
    feedback: Feedback;
    /** By a sheet, which stops the battle. */
    isCovered: boolean;
    onsheet: (sheet: 'rules' | 'settings') => void;
    onleave: (encounter?: number) => void;
  }
  const { duel, progress, settings, feedback, isCovered, onsheet, onleave }: Props = $props();
  let plan = $state.raw(NO_PLAN);
  let earned = $state.raw<readonly string[]>([]);
  let isPaused = $state(false);

  // The first encounter is where the rules are learnt, so its clock never hurries anybody.
  const pace = new Pace(
    untrack(() => duel),
    () => ({ speed: settings.quick ? QUICK_SPEED : 1, isTimed: settings.realClock && duel.index > 0 }),
    { onStep: keep, onSound: (sound) => feedback.play(sound) },
  );
  const moment = $derived(pace.moment.get());
  const { battle } = $derived(moment.view);
  const isOwnTurn = $derived(pace.phase.get() === 'choosing');
  const isCommanding = $derived(isOwnTurn && battle.actor === padOf(PLAYER));
  const blend = $derived(settings.reducedMotion ? 1 : pace.blend.get());
  /** Until a blow lands, nothing gives its roll away. */
  const hasLanded = $derived(blend >= beatsOf(moment.frame).landed);
  const log = $derived(hasLanded ? moment.log : moment.log.slice(0, moment.log.length - moment.frame.events.length));
  const frame = $derived(blend < 1 ? moment.previous : moment.frame);
  const caption = $derived(hasLanded ? captionOf(moment, plan, isOwnTurn) : { title: '', lines: [] });
  const canExchange = $derived(moment.frame.legal.some((text) => text.startsWith('exchange')));

  function keep(): void {
    const { result } = duel.moment.frame;
    plan = NO_PLAN;
    if (result === null) progress.set('duel', duel.saved);
    else earned = progress.finish(duel.index, result.winner === PLAYER);
  }

  onMount(() => {
    let lastMs = performance.now();
    let request = requestAnimationFrame(function tick(nowMs) {
      if (!isCovered && !isPaused) pace.tick(Math.max(0, nowMs - lastMs));
      lastMs = nowMs;
      request = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(request);
  });

  function choose(next: Plan): void {
    if (next === plan && plan.play !== null) return pace.commit(plan.play);
    plan = next;
    feedback.play('tap');
  }

  export function back(): void {
    if (pace.phase.peek() === 'over') onleave();
    else if (!isPaused && (plan.held ?? plan.play ?? plan.inspected) !== null) plan = NO_PLAN;
    else isPaused = !isPaused;
  }

  function retreat(): void {
    progress.dropDuel();
    onleave(duel.index);
  }
</script>

<main data-screen="battle">
  <h1 class="unseen">{duel.encounter.title}</h1>
  <div class="stage">
    <div>
      <TurnOrder timeline={frame.timeline} rules={battle.rules} />
      <Field {moment} {plan} {isOwnTurn} {blend} ontap={(place) => choose(tapPlace(battle, plan, place, isOwnTurn))} />
      <Gauges {frame} {log} thoughtMs={1000 * pace.thoughtSeconds.get()}>
        <button class="key small" onclick={() => (isPaused = true)}>Menu</button>
        <button class="key small" disabled={!isOwnTurn} onclick={() => choose(hintFor(moment.view))}>Hint</button>
      </Gauges>
    </div>
  </div>
  <div class="tray">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <section class="slab log" tabindex="0" aria-label="So far">
      <h2>{duel.encounter.title}</h2>
      <Log {log} />
    </section>
    <Words {caption} />
    <Hand {battle} held={plan.held} {isCommanding} ontap={(deed, index) => choose(tapCard(plan, deed, index))} />
    <div class="row">
      <button class="key" disabled={!isOwnTurn} onclick={() => pace.commit(WAIT)}>Wait</button>
      {#if plan.held?.deed === Deed.exchange}
        <button class="key" onclick={() => choose(NO_PLAN)}>Cancel</button>
      {:else}
        <button class="key" disabled={!isOwnTurn || !canExchange} onclick={() => choose(holding(Deed.exchange, 0))}>
          Exchange ({battle.exchangesLeft[PLAYER]})
        </button>
      {/if}
      <button class="key go" disabled={!isOwnTurn || plan.play === null} onclick={() => choose(plan)}>
        {confirmLabel(battle, plan)}
      </button>
    </div>
  </div>
</main>

{#if pace.phase.get() === 'over'}
  <Result {duel} {earned} {onleave} />
{:else if isPaused && !isCovered}
  <Scroll title="Paused">
    <div class="row">
      <button class="key" onclick={() => onsheet('rules')}>How to play</button>
      <button class="key" onclick={() => onsheet('settings')}>Settings</button>
    </div>
    <div class="row">
      <button class="key" onclick={() => onleave()}>Save and leave</button>
      <button class="key" onclick={retreat}>Give up</button>
    </div>
    <Log {log} />
    {#snippet actions()}<button class="key go" onclick={() => (isPaused = false)}>Resume</button>{/snippet}
  </Scroll>
{/if}

<style>
  main {
    display: grid;
    grid-template: minmax(0, 1fr) auto / min(100%, 36rem);
    justify-content: center;
    gap: 4px;
  }

  .stage {
    container-type: size;
    display: grid;
    place-items: center;
  }

  .stage > div {
    --tile: min(12.5cqh, (100cqw - 7.2rem) / 4);

    display: grid;
    grid-template: calc(8 * var(--tile)) / minmax(0, 5rem) calc(4 * var(--tile)) minmax(0, 5rem);
    justify-content: center;
    width: 100cqw;
  }

  .small {
    width: min(3.6rem, 100% - 6px);
    padding: 0;
    font-size: 0.85rem;
  }

  .tray {
    display: flex;
    flex-direction: column;
    justify-content: end;
    gap: 5px;
    min-height: 0;
  }

  .tray .go {
    flex: 0 0 40%;
    padding: 0;
  }

  .log {
    display: none;
    flex: 1;
    overflow-y: auto;
  }

  @media (min-aspect-ratio: 6 / 5) {
    main {
      grid-template: minmax(0, 1fr) / minmax(0, calc(50vh + 10rem)) min(25rem, 48vw);
      gap: 1rem;
    }

    .tray {
      padding-block: 2vh;
    }

    .log {
      display: block;
    }
  }
</style>
