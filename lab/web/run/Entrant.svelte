<script lang="ts">
  import Swatch from '../chart/Swatch.svelte';
  import { entrantColour } from './standings.ts';

  const { entrant, label }: { entrant: number; label: string } = $props();
</script>

<Swatch colour={entrantColour(entrant)} {label} />
