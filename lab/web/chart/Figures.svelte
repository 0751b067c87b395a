<!-- A row of headline figures. -->
<script lang="ts" module>
  export interface Figure {
    readonly label: string;
    readonly value: string;
    readonly note: string;
  }
</script>

<script lang="ts">
  const { figures }: { figures: readonly Figure[] } = $props();
</script>

<dl>
  {#each figures as { label, value, note } (label)}
    <div>
      <dt class="note">{label}</dt>
      <dd class="value figure">{value}</dd>
      <dd class="note">{note}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr));
    gap: 16px;
  }

  div {
    padding-left: 12px;
    border-left: 2px solid var(--line);
  }

  .value {
    font-size: 1.45rem;
    font-weight: 680;
    line-height: 1.3;
    letter-spacing: -0.02em;
  }
</style>
