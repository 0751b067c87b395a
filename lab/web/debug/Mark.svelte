<script lang="ts">
  import type { MarkKind } from './marks.ts';

  const { kind, size = 12 }: { kind: MarkKind; size?: number } = $props();
</script>

<svg viewBox="-6 -6 12 12" width={size} height={size} aria-hidden="true">
  <path d={kind.path} style:fill={kind.colour} />
</svg>

<style>
  svg {
    display: block;
    flex: none;
    overflow: visible;
    stroke: var(--card);
    stroke-width: 2;
    paint-order: stroke;
  }
</style>
