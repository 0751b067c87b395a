<!-- A share and its interval, on an axis from 0 to 1. -->
<script lang="ts">
  const { value, low, high, colour }: { value: number; low: number; high: number; colour: string } = $props();
</script>

<div class="axis" style:color={colour}>
  <i class="bar" style:width="{100 * value}%"></i>
  <i class="range" style:left="{100 * low}%" style:right="{100 * (1 - high)}%"></i>
  <i class="dot" style:left="{100 * value}%"></i>
</div>

<style>
  .axis {
    position: relative;
    height: 18px;
    border-radius: 4px;
    background: linear-gradient(var(--line-strong) 0 0) 50% / 1px 100% no-repeat var(--well);
  }

  .axis i {
    position: absolute;
    inset-block: 0;
    transition: all 0.45s;
  }

  .bar {
    border-radius: 4px 0 0 4px;
    background: currentColor;
    opacity: 0.25;
  }

  .range {
    border-inline: 2px solid;
    margin-inline: -1px;
    background: linear-gradient(currentColor 0 0) center / 100% 2px no-repeat;
  }

  .dot {
    width: 8px;
    margin: 5px -4px;
    border-radius: 50%;
    background: currentColor;
  }
</style>
