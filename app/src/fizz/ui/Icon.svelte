<script lang="ts">
  import { ICON_BOX, ICON_EDGE_WIDTH, ICON_LINE_WIDTH, ICONS, type IconName } from '../../../art/fizz/icons.ts';

  const { name, label }: { name: IconName; label?: string } = $props();
</script>

<svg viewBox="0 0 {ICON_BOX} {ICON_BOX}" role="img" aria-label={label} aria-hidden={label === undefined}>
  <path d={ICONS[name].solid} fill="currentColor" fill-rule="evenodd" stroke-width={ICON_EDGE_WIDTH} />
  <path d={ICONS[name].line} fill="none" stroke-width={ICON_LINE_WIDTH} />
</svg>

<style>
  svg {
    flex: none;
    width: 1.15em;
    height: 1.15em;
    vertical-align: -0.2em;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
