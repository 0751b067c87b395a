<script lang="ts">
  import type { Verdict } from '../../sweeps/types.ts';

  const { verdict, words }: { verdict: Verdict; words: Readonly<Record<Verdict, string>> } = $props();
</script>

<span class={verdict}>{words[verdict]}</span>

<style>
  span {
    display: inline-block;
    padding: 1px 9px;
    border-radius: 99px;
    background: var(--caution-wash);
    color: var(--caution);
    font-size: 0.75rem;
    font-weight: 620;
    white-space: nowrap;
  }

  .met {
    background: var(--accent-wash);
    color: var(--accent);
  }

  .missed {
    background: var(--danger-wash);
    color: var(--danger);
  }
</style>
