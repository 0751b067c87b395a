<script lang="ts">
  import { axisFormat } from '../../sweeps/report/naming.ts';
  import type { Axis } from '../../sweeps/types.ts';

  const MAX_AXES = 4;

  const { axes }: { axes: readonly Axis[] } = $props();
  const shown = $derived(axes.length > MAX_AXES ? axes.slice(0, MAX_AXES - 1) : axes);
</script>

<ul aria-label="Swept knobs">
  {#each shown as axis (axis.knob)}
    <li>
      <b>{axis.knob}</b><span class="figure note">
        {[...new Set([axis.from, axis.to])].map(axisFormat(axis)).join(' to ')}
      </span>
    </li>
  {/each}
  {#if shown.length < axes.length}<li class="note">and {axes.length - shown.length} more</li>{/if}
</ul>

<style>
  li {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 10px;
    line-height: 1.7;
  }

  b {
    font-size: 0.875rem;
    font-weight: 600;
  }
</style>
