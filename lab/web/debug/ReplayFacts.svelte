<script lang="ts">
  import type { Viewing } from '../match/viewing.ts';
  import { formatCount } from '../text/wording.ts';

  const { viewing }: { viewing: Viewing } = $props();
</script>

<div class="note">
  {#each viewing.replay.changes ?? [] as { step, knobs } (step)}
    <p>
      After step {formatCount(step)}:
      {#each Object.entries(knobs) as [name, value] (name)}<code>{name}={value}</code>{/each}
    </p>
  {/each}
  <p>Played again in this browser, to the recorded hash <code>{viewing.verdict.hash}</code></p>
</div>

<style>
  div {
    display: grid;
    gap: 4px;
    margin-top: 12px;
  }

  code + code {
    margin-left: 6px;
  }
</style>
