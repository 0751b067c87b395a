<!-- A slowly turning sunburst, centred on its positioned parent. The parent may set --rays-size. -->
<script lang="ts">
  // A component with no script has no types.
</script>

<i aria-hidden="true" data-decoration></i>

<style>
  i {
    position: absolute;
    top: 50%;
    left: 50%;
    width: var(--rays-size, 30rem);
    aspect-ratio: 1;
    background: repeating-conic-gradient(#fff4dc38 0 12deg, #fff4dc0a 12.5deg 29.5deg, #fff4dc38 30deg);
    mask: radial-gradient(closest-side, #000 25%, #0000);
    translate: -50% -50%;
    pointer-events: none;
    animation: turn 60s linear infinite;
  }

  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
</style>
