<!-- Fizz that rises behind a menu. Only transforms move, so it costs no script and no painting. -->
<script lang="ts">
  const COUNT = 13;
  const GOLDEN = 0.618;
  const bubbles = Array.from({ length: COUNT }, (_, index) => ({
    across: (index * GOLDEN) % 1,
    size: ((index * 5) % COUNT) / COUNT,
    progress: index / COUNT,
  }));
</script>

<div aria-hidden="true" data-decoration>
  {#each bubbles as { across, size, progress } (progress)}
    <i style:--across={across} style:--size={size} style:--progress={progress}></i>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }

  i {
    --seconds: calc(22s - var(--size) * 10s);
    position: absolute;
    top: 100%;
    left: calc(var(--across) * 100% - 1rem);
    width: calc(0.8rem + var(--size) * 2.6rem);
    aspect-ratio: 1;
    border: 0.15rem solid #ffffff26;
    border-radius: 50%;
    background: radial-gradient(circle at 32% 30%, #ffffff40 12%, #ffffff0d 14%);
    transform: translateY(calc(var(--progress) * -100vh));
    animation: rise var(--seconds) linear calc(var(--progress) * var(--seconds) * -1) infinite;
  }

  @keyframes rise {
    from {
      transform: none;
    }

    to {
      transform: translate(1.5rem, calc(-100vh - 4rem));
    }
  }
</style>
