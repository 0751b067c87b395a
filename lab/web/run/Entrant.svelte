<script lang="ts">
  import { entrantColour } from './standings.ts';

  const { entrant, label }: { entrant: number; label: string } = $props();
</script>

<span><i style:background={entrantColour(entrant)}></i>{label}</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 7px;
    white-space: nowrap;
  }

  i {
    flex: none;
    width: 9px;
    height: 9px;
    border-radius: 3px;
  }
</style>
