<script lang="ts">
  import { LICENCES } from '../licences.ts';
</script>

{#each LICENCES as { name, identifier, text } (name)}
  <details><summary>{name} ({identifier})</summary>{text}</details>
{/each}

<style>
  details {
    font-size: 0.85rem;
    text-align: left;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }

  summary {
    min-height: 44px;
    align-content: center;
  }
</style>
