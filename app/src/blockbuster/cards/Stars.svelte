<!-- A star that is not earned is a dark socket with a lit rim. They are as large as the text around them. -->
<script lang="ts">
  const { count }: { count: number } = $props();
</script>

<span role="img" aria-label="{count} of 3 stars">
  {#each { length: 3 }, star}
    <svg viewBox="0 0 24 24" class={{ earned: star < count }}>
      <path d="m12 2 3 6.3 7 1-5 4.9 1.2 6.9-6.2-3.3-6.2 3.3L7 14.2 2 9.3l7-1z" />
    </svg>
  {/each}
</span>

<style>
  span {
    display: inline-flex;
  }

  svg {
    width: 1.2em;
    fill: var(--shadow);
    stroke: var(--soft);
    stroke-linejoin: round;
  }

  .earned {
    fill: var(--gold);
    stroke: #fff0b8;
  }
</style>
