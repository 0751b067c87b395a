<script lang="ts">
  const { count, index }: { count: number; index: number } = $props();
</script>

<div aria-hidden="true">
  {#each { length: count }, at}<i class={{ current: at === index }}></i>{/each}
</div>

<style>
  div {
    display: flex;
    justify-content: center;
    gap: 0.3rem;
  }

  i {
    width: 0.7rem;
    height: 0.7rem;
    border: 0.125rem solid var(--ink);
    border-radius: 1rem;
    background: var(--cream);
    transition: width 0.3s var(--spring);
  }

  .current {
    width: 1.6rem;
    background: var(--sun);
  }
</style>
