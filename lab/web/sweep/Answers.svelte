<!-- The chosen point in a few sentences. -->
<script lang="ts">
  import { answersOf } from '../../sweeps/report/answers.ts';
  import { everyPoint, type Focus } from '../../sweeps/report/focus.ts';
  import { describeRole, pointName } from '../../sweeps/report/naming.ts';
  import Icon from '../shell/Icon.svelte';

  const { focus, onchoose, onopen }: { focus: Focus; onchoose: (point: number) => void; onopen: () => void } = $props();
  const { results, point } = $derived(focus);
  const points = $derived(everyPoint(results));
</script>

<section class="card" aria-label="In short">
  <header>
    {#if points.length > 1}
      <select class="input" aria-label="Point" bind:value={() => point.id, onchoose}>
        {#each points as other (other.id)}<option value={other.id}>{pointName(results, other)}</option>{/each}
      </select>
    {/if}
    <p class="note">
      {points.length === 1 ? 'In short' : describeRole(focus)}{results.status === 'finished' ? '' : ', so far'}
    </p>
    <button class="button" onclick={onopen}><Icon name="play" size={12} />Matches</button>
  </header>
  <dl>
    {#each answersOf(focus) as { topic, headline, detail, verdict } (topic)}
      <div>
        <dt class="note">{topic}</dt>
        <dd class={['headline', verdict]}>{headline}</dd>
        <dd class="note">{detail.replace(/(?<=\d) (?=s\b)/g, '\u00a0')}</dd>
      </div>
    {/each}
  </dl>
</section>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 10px;
    margin-bottom: 14px;
  }

  header p {
    flex: 1 1 8rem;
    overflow-wrap: anywhere;
  }

  select {
    max-width: min(100%, 44rem);
    font-weight: 620;
    text-overflow: ellipsis;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 15rem), 1fr));
    gap: 14px 32px;
    overflow-wrap: anywhere;
  }

  dt {
    font-weight: 600;
  }

  .headline {
    margin-bottom: 2px;
    font-size: 1.4rem;
    font-weight: 700;
    line-height: 1.3;
    letter-spacing: -0.02em;
  }

  .met {
    color: var(--accent);
  }

  .missed {
    color: var(--danger);
  }

  @media (max-width: 560px) {
    select {
      width: 100%;
    }
  }
</style>
