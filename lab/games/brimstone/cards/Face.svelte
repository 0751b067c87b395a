<script lang="ts">
  import { paintPortrait } from '../../../../app/art/brimstone/figure.ts';
  import { Pen } from '../../../../app/art/core/pen.ts';
  import type { Look } from '../../../../sim/brimstone/data/looks.ts';

  const { look, size }: { look: Look; size: number } = $props();

  function paint(canvas: HTMLCanvasElement): void {
    canvas.width = canvas.height = Math.round(size * devicePixelRatio);
    paintPortrait(new Pen(canvas.getContext('2d')!), look, canvas.width, canvas.height);
  }
</script>

<canvas aria-hidden="true" style:width="{size}px" style:height="{size}px" style:border-radius="18%" {@attach paint}
></canvas>
