<script lang="ts">
  import type { Look } from '../../../../sim/brimstone/data/looks.ts';
  import { paintPortrait } from '../../../art/brimstone/figure.ts';
  import { Pen } from '../../../art/core/pen.ts';
  import Canvas from '../../core/ui/Canvas.svelte';

  const { look }: { look: Look | null } = $props();
</script>

<Canvas draw={(surface, { width, height }) => look && paintPortrait(new Pen(surface), look, width, height)} />
