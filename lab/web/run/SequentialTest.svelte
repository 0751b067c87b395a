<script lang="ts">
  import type { RunSummary, SprtSummary } from '../../runs/types.ts';
  import { describeLeadRange, describeVerdict } from '../../runs/verdict.ts';
  import { sum } from '../../stats/matrix.ts';
  import { meanScore } from '../../stats/pentanomial.ts';
  import Figures from '../chart/Figures.svelte';
  import LineChart from '../chart/LineChart.svelte';
  import Panel from '../shell/Panel.svelte';
  import { formatCount, formatDecimal, formatRating, formatShare } from '../text/wording.ts';
  import PairBars from './PairBars.svelte';
  import { headlineOf, plotRatio } from './sequential.ts';

  const { test, summary }: { test: SprtSummary; summary: RunSummary } = $props();
  const labels = $derived(summary.bots.map(({ label }) => label));
  const { wins, draws, losses } = $derived(summary.bots[0]);
  const unrated = $derived(meanScore(test.pairs) > 0.5 ? 'Won all' : 'Lost all');
  const figures = $derived([
    {
      label: 'LLR',
      value: formatDecimal(test.llr, 2),
      note: `H0 at ${formatDecimal(test.lowerBound, 2)}, H1 at ${formatDecimal(test.upperBound, 2)}`,
    },
    {
      label: 'Lead in Elo',
      value: test.elo === null ? unrated : formatRating(test.elo),
      note: `95% interval: ${describeLeadRange(test, formatRating)}`,
    },
    {
      label: 'Score',
      value: formatShare(meanScore(test.pairs), 1),
      note: `${formatCount(wins)} won, ${formatCount(draws)} drawn, ${formatCount(losses)} lost`,
    },
    {
      label: 'Pairs',
      value: formatCount(sum(test.pairs)),
      note: summary.pace
        ? `${formatCount(Math.ceil(summary.pace.matchesPerSecond))} matches a second`
        : 'of two matches',
    },
  ]);
</script>

<section class="card stack" aria-label="Verdict">
  <div role="status">
    <p class={['headline', test.verdict]}>{headlineOf(test, summary)}</p>
    <h2>{describeVerdict(test, labels)}</h2>
  </div>
  <Figures {figures} />
</section>

<div class="pair">
  <Panel
    title="The evidence as matches come in"
    note="The log-likelihood ratio (LLR). The test ends when it reaches a shaded zone. Alpha {test.alpha}, beta {test.beta}."
  >
    <LineChart plot={plotRatio(test, summary)} label="The log-likelihood ratio between its bounds, by matches played" />
  </Panel>
  <Panel title="Pairs by points" note="What {labels[0]} took from each pair.">
    <PairBars pairs={test.pairs} />
  </Panel>
</div>

<style>
  .headline {
    color: var(--soft-ink);
    font-size: 0.8125rem;
    font-weight: 650;
  }

  .H1 {
    color: var(--accent);
  }

  .H0 {
    color: var(--danger);
  }

  h2 {
    font-size: clamp(1.1rem, 2.4vw, 1.35rem);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  .pair {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
  }

  @media (min-width: 980px) {
    .pair {
      grid-template-columns: minmax(0, 7fr) minmax(0, 3fr);
    }
  }
</style>
