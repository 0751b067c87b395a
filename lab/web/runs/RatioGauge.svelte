<!-- Where a sequential test stands between its two verdicts. -->
<script lang="ts">
  import type { RunStatus, SprtSummary } from '../../runs/types.ts';
  import { headlineOf } from '../run/sequential.ts';
  import { formatDecimal } from '../text/wording.ts';

  const { test, status }: { test: SprtSummary; status: RunStatus } = $props();
  const place = (llr: number): number =>
    100 * Math.min(1, Math.max(0, (llr - test.lowerBound) / (test.upperBound - test.lowerBound)));
</script>

<div class="figure">
  <p><b>{headlineOf(test, { status })}</b><span class="note">LLR {formatDecimal(test.llr, 2)}</span></p>
  <div class="track">
    <i
      style:left="{place(Math.min(0, test.llr))}%"
      style:right="{100 - place(Math.max(0, test.llr))}%"
      style:background={test.llr < 0 ? 'var(--loss)' : 'var(--win)'}
    ></i>
    <i class="start" style:left="{place(0)}%"></i>
  </div>
  <p class="note"><span>H0: {formatDecimal(test.elo0)} Elo</span><span>H1: {formatDecimal(test.elo1)} Elo</span></p>
</div>

<style>
  p {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }

  b {
    font-size: 0.875rem;
    font-weight: 620;
  }

  .track {
    position: relative;
    height: 8px;
    margin-block: 6px;
    border-radius: 4px;
    background: var(--well);
  }

  i {
    position: absolute;
    inset-block: 0;
    border-radius: inherit;
    transition: all 0.45s;
  }

  .start {
    inset-block: -3px;
    width: 2px;
    margin-left: -1px;
    background: var(--line-strong);
  }
</style>
