<script lang="ts" module>
  const PATHS = {
    play: 'M7 4.5v15l12-7.5z',
    pause: 'M7 5h3v14H7zM14 5h3v14h-3z',
    stop: 'M6.5 6.5h11v11h-11z',
    again: 'M4 12a8 8 0 1 0 2.6-5.9L4 8.5M4 3.5v5h5',
    left: 'M14.5 6l-6 6 6 6',
    right: 'M9.5 6l6 6-6 6',
    first: 'M17 6l-6 6 6 6M7 6v12',
    last: 'M7 6l6 6-6 6M17 6v12',
    plus: 'M12 5v14M5 12h14',
    minus: 'M5 12h14',
    check: 'M5 12.5l4.5 4.5L19 7.5',
    download: 'M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14',
    upload: 'M12 15.5v-11M7.5 9L12 4.5 16.5 9M5 20h14',
    close: 'M6 6l12 12M18 6L6 18',
    fork: 'M6 4v16M6 15c0-5 12-2 12-8V4M15 6.5L18 3.5l3 3',
    compare: 'M4 5h6v14H4zM14 5h6v14h-6z',
    flask: 'M9 3.5h6M10 3.5v6L4.8 18.5a1.3 1.3 0 0 0 1.1 2h12.2a1.3 1.3 0 0 0 1.1-2L14 9.5v-6M7.3 14.5h9.4',
    keyboard: 'M3 6.5h18v11H3zM7 10.5v.1M10.3 10.5v.1M13.7 10.5v.1M17 10.5v.1M8 14h8',
    alert: 'M12 4l9.5 16h-19zM12 10.5v4M12 17.3v.1',
    sun: 'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4',
    moon: 'M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5',
  };
  const FILLED = ['play', 'pause', 'stop'];
</script>

<script lang="ts">
  const { name, size = 16 }: { name: keyof typeof PATHS; size?: number } = $props();
</script>

<svg viewBox="0 0 24 24" width={size} height={size} aria-hidden="true">
  <path d={PATHS[name]} fill={FILLED.includes(name) ? 'currentColor' : 'none'} />
</svg>

<style>
  svg {
    flex: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
