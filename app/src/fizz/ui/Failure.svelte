<script lang="ts">
  import Button from './Button.svelte';
  import { t } from './strings.ts';
</script>

<main>
  <h1 class="outlined">{t.failed}</h1>
  <p role="alert">{t.failedAdvice}</p>
  <Button tone="sun" onclick={() => location.replace('/')}>{t.restart}</Button>
</main>

<style>
  main {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    gap: 1rem;
    padding: 1.5rem;
    background: var(--teal-deep);
    text-align: center;
  }

  h1 {
    font-size: 2rem;
  }
</style>
