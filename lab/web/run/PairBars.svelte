<script lang="ts">
  import type { Pentanomial } from '../../stats/pentanomial.ts';
  import { formatCount } from '../text/wording.ts';

  const KINDS = [
    { points: '0', colour: 'var(--loss)' },
    { points: '½', colour: 'color-mix(in srgb, var(--loss) 55%, var(--card))' },
    { points: '1', colour: 'var(--line-strong)' },
    { points: '1½', colour: 'color-mix(in srgb, var(--win) 55%, var(--card))' },
    { points: '2', colour: 'var(--win)' },
  ];

  const { pairs }: { pairs: Pentanomial } = $props();
  const most = $derived(Math.max(1, ...pairs));
</script>

<ol class="figure">
  {#each KINDS as { points, colour }, kind (points)}
    <li aria-label="{points} points: {pairs[kind]}">
      <b>{formatCount(pairs[kind])}</b>
      <i style:height="calc({pairs[kind] / most} * var(--tallest))" style:background={colour}></i>
      <span class="note">{points}</span>
    </li>
  {/each}
</ol>

<style>
  ol {
    --tallest: clamp(110px, 22vw, 240px);

    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    align-items: end;
    min-height: calc(var(--tallest) + 50px);
    text-align: center;
  }

  li {
    display: grid;
  }

  b {
    font-size: 0.8125rem;
    font-weight: 620;
  }

  i {
    margin-inline: 12%;
    border-radius: 6px 6px 0 0;
    transition: height 0.45s;
  }

  span {
    padding-top: 4px;
    border-top: 1px solid var(--line-strong);
  }
</style>
