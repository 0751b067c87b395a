<script lang="ts">
  import { goto } from '$app/navigation';
  import type { Escape, Explanation } from '../../../sim/core/analyst.ts';
  import { formatReplay } from '../../../sim/core/replay/format.ts';
  import SeatBadge from '../match/SeatBadge.svelte';
  import { nameSeats } from '../match/viewing.ts';
  import { keepText, viewerHref } from '../open/sources.ts';
  import Icon from '../shell/Icon.svelte';
  import Notice from '../shell/Notice.svelte';
  import { formatCount, sentence } from '../text/wording.ts';
  import type { Death } from './desk.ts';
  import type { Reply } from './questions.ts';
  import type { Study } from './study.ts';
  import { canPlayEscape, playEscape, testStepOf } from './why.ts';

  interface Props {
    study: Study;
    death: Death;
    why: Reply<Explanation>;
    step: number;
    onjump: (step: number) => void;
    onback: () => void;
    onexport: (step: number) => void;
  }
  const { study, death, why, step, onjump, onback, onexport }: Props = $props();
  const { viewing } = $derived(study);
  const { names } = $derived(viewing);

  /** It starts a second early, for the eye to find the player. */
  async function watch(explanation: Explanation, escape: Escape): Promise<void> {
    const text = formatReplay(playEscape(viewing, explanation, escape));
    const source = await keepText(text, `${names[death.seat]} escapes in step ${escape.step}`);
    await goto(`${viewerHref(source, Math.max(0, escape.step - viewing.stepsPerSecond))}&play`);
  }
</script>

<header>
  <SeatBadge look={viewing.board.seats[death.seat]} size={16} />
  <h2>Why did {names[death.seat]} die in step {formatCount(death.step)}?</h2>
  <button class="note" onclick={onback}>All deaths</button>
</header>

{#if why.value}
  {const explanation = $derived(why.value)}
  {const { causes, escape, verdict, isProven } = $derived(explanation)}
  <div class="answer">
    <ol aria-label="Causes">
      {#each causes as cause, index (index)}
        <li>
          <button class={{ now: cause.step === step }} onclick={() => onjump(cause.step)}>
            <b>{index + 1}</b>
            <span>{nameSeats(cause.text, names)}</span>
            <span class="figure note"><span class="unseen">Step</span> {formatCount(cause.step)}</span>
          </button>
        </li>
      {/each}
    </ol>
    <div class={['verdict', { hopeless: !escape }]}>
      <p>
        <strong>
          {escape ? 'There was a way out.' : isProven ? 'There was no way out.' : 'No way out was found.'}
        </strong>
        {verdict}
      </p>
      {#if escape}<p><span class="unseen">The escape:</span> <code>{escape.inputs}</code></p>{/if}
      <div>
        {#if escape}
          <button class="button" onclick={() => onjump(escape.step - 1)}>Last chance</button>
          {#if canPlayEscape(viewing, escape)}
            <button class="button" onclick={() => watch(explanation, escape)}>
              <Icon name="play" size={13} />Watch escape
            </button>
          {/if}
        {/if}
        <button class="button primary" onclick={() => onexport(testStepOf(explanation))}>
          <Icon name="flask" size={14} />Make it a test
        </button>
      </div>
    </div>
  </div>
{:else if why.problem}
  <Notice>{sentence(why.problem)}</Notice>
{:else}
  <p class="busy note" role="status"><i></i>Tracing the causes, and searching every input for a way out…</p>
{/if}

<style>
  header {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 9px;
    margin-bottom: 8px;
    overflow-wrap: anywhere;
  }

  header button {
    text-decoration: underline;
    text-underline-offset: 3px;
  }

  .answer {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 10px 16px;
  }

  ol {
    flex: 3 1 17rem;
    margin-inline: -6px;
  }

  li button {
    display: grid;
    grid-template-columns: 18px minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 8px;
    width: 100%;
    padding: 3px 6px;
    border-radius: 8px;
    outline-offset: -2px;
    text-align: left;
    overflow-wrap: anywhere;
  }

  li button:hover {
    background: var(--well);
  }

  b {
    border-radius: 50%;
    background: var(--line);
    font-size: 0.6875rem;
    line-height: 18px;
    text-align: center;
  }

  .now b {
    background: #ffd23f;
    color: #14101f;
  }

  .verdict {
    display: grid;
    gap: 8px;
    flex: 1 1 16.5rem;
    padding: 10px 12px 12px;
    font-size: 0.8125rem;
    border-radius: 10px;
    background: var(--accent-wash);
    overflow-wrap: anywhere;
  }

  .hopeless {
    background: var(--well);
  }

  code {
    padding: 0;
    background: none;
  }

  strong {
    display: block;
    font-size: 0.875rem;
    font-weight: 650;
  }

  .verdict div {
    display: flex;
    flex-wrap: wrap;
    gap: 5px;
  }

  .button {
    flex: 1;
    min-height: 30px;
    gap: 6px;
    padding-inline: 7px;
    font-size: 0.8125rem;
  }

  .busy {
    display: flex;
    align-items: center;
    gap: 10px;
    padding-block: 12px;
  }

  i {
    flex: none;
    width: 16px;
    height: 16px;
    border: 2px solid var(--line);
    border-top-color: var(--accent);
    border-radius: 50%;
    animation: turn 0.8s linear infinite;
  }

  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
</style>
