<!-- What may have made two matches part. -->
<script lang="ts">
  import type { FieldChange } from '../../../sim/core/replay/diff.ts';
  import Changes from './Changes.svelte';
  import { nameCause } from './wording.ts';

  const { causes, sides }: { causes: readonly FieldChange[]; sides: readonly string[] } = $props();
  const changes = $derived(causes.map((cause) => ({ ...cause, name: nameCause(cause.name) })));
</script>

{#if changes.length > 0}
  <Changes label="Likely causes" heads={['Likely cause', ...sides]} {changes} rows={4} />
{:else}
  <p class="note">
    The seed, the knobs and that step's inputs agree. Look for an edited map, or a knob that differed earlier.
  </p>
{/if}
