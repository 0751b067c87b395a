<script lang="ts">
  const PATHS = {
    back: 'M15 5l-7 7 7 7',
    map: 'M5 5h5v5H5zM14 5h5v5h-5zM5 14h5v5H5zM14 14h5v5h-5z',
    pause: 'M9 6v12M15 6v12',
    undo: 'M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3',
    restart: 'M5 4v5h5M5.5 9A7.5 7.5 0 1 1 4.8 14',
    hint: 'M9 17v-2a6 6 0 1 1 6 0v2zM10 21h4',
    settings: 'M4 8h16M4 16h16M9 5v6M15 13v6',
  };

  const { name }: { name: keyof typeof PATHS } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 1.3rem;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2;
  }
</style>
