<script lang="ts">
  const { isSpent }: { isSpent: boolean } = $props();
</script>

<svg viewBox="0 0 24 24" class={{ spent: isSpent }} aria-hidden="true">
  <path
    d="M12 2q2.4 0 2.4 4v1H21q2 2.5 0 5h-6.8l-.7 6H17q1 1.5 0 3H7q-1-1.5 0-3h3.5l-.7-6H3q-2-2.5 0-5h6.6V6q0-4 2.4-4z"
  />
</svg>

<style>
  svg {
    width: 1.8rem;
    margin-left: 0.1rem;
    vertical-align: top;
    fill: var(--cream);
    stroke: var(--shadow);
    stroke-linejoin: round;
  }

  .spent {
    fill: #2b1a1299;
    stroke: var(--soft);
  }
</style>
