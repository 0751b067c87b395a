<!-- What lies over one tile of the picture. -->
<script lang="ts">
  import type { EscapeCase } from '../../../../sim/fizz/analysis/escape-proof.ts';
  import { formatShare } from '../../../web/text/wording.ts';
  import type { Flaw } from './review.ts';
  import { signedMargin, toneOf } from './tile-words.ts';

  interface Props {
    flaw?: Flaw;
    /** The flaw that starts here. */
    label?: Flaw;
    share?: number;
    ruler?: number;
    escape: EscapeCase | null;
    isPointedOut: boolean;
    isUnderBrush: boolean;
    isSurplusSpawn: boolean;
  }
  const { flaw, label, ruler, share, escape, isPointedOut, isUnderBrush, isSurplusSpawn }: Props = $props();
</script>

<div class={{ error: flaw?.isError, warning: flaw && !flaw.isError, pointed: isPointedOut, brush: isUnderBrush }}>
  {#if ruler}<i>{ruler}</i>{/if}
  {#if isSurplusSpawn}<strong>S</strong>{/if}
  {#if label}<b class={{ advice: !label.isError }}>rule {label.rule}</b>{/if}
  {#if share !== undefined}<em>wins {formatShare(share)}</em>{/if}
  {#if escape}<span class={toneOf(escape)}>{signedMargin(escape)}</span>{/if}
</div>

<style>
  /* The board looks the same in both themes, so these colours do too. */
  div {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    border-radius: 12%;
    color: #fff;
    font-size: max(9px, 2cqw);
    font-weight: 650;
    line-height: 1.35;
    pointer-events: none;
  }

  .error {
    border: 3px solid #d61f14;
    background: #e8352b38;
  }

  .warning {
    border: 3px dashed #ffc42e;
  }

  .pointed {
    z-index: 1;
    box-shadow:
      0 0 0 3px #fff,
      0 0 12px 4px #000;
  }

  .brush {
    background: #ffffff45;
    box-shadow:
      inset 0 0 0 2px #fff,
      0 0 0 1px #2e1a14;
  }

  b,
  em,
  span {
    position: absolute;
    padding: 0 0.35em;
    border-radius: 0.45em;
    font-variant-numeric: tabular-nums;
  }

  b {
    top: -0.8em;
    left: -3px;
    z-index: 2;
    background: #d61f14;
    white-space: nowrap;
  }

  span {
    right: 3%;
    bottom: 3%;
    background: #14202bb8;
  }

  .advice,
  .tight {
    background: #ffc42e;
    color: #2e1a14;
  }

  .deadly {
    background: #d61f14;
    box-shadow: 0 0 0 1.5px #fff;
  }

  em {
    bottom: 92%;
    left: 50%;
    z-index: 2;
    translate: -50%;
    background: #fff;
    box-shadow: 0 1px 3px #0008;
    color: #14202b;
    font-size: 1.15em;
    font-style: normal;
    white-space: nowrap;
  }

  i {
    min-width: 1.5em;
    border-radius: 0.75em;
    background: #14202b;
    color: #b9c4d6;
    font-style: normal;
    font-weight: 500;
    text-align: center;
  }

  strong {
    width: 1.5em;
    border-radius: 50%;
    background: #2e1a14;
    font-size: 2em;
    line-height: 1.5;
    text-align: center;
  }
</style>
