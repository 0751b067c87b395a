<!-- Says something within a screen, and stands in the way of nothing. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { IconName } from '../../../art/fizz/icons.ts';
  import Icon from '../ui/Icon.svelte';

  const { icon, text, children }: { icon: IconName; text: string; children?: Snippet } = $props();
</script>

<div>
  <Icon name={icon} />
  <p role="status">{text}</p>
  {@render children?.()}
</div>

<style>
  div {
    display: flex;
    flex-shrink: 0;
    align-items: center;
    gap: 0.5rem;
    min-height: 2.5rem;
    padding: 0.35rem 0.4rem 0.45rem 0.7rem;
    border: var(--line);
    border-radius: var(--radius);
    background: #ffe9a8;
    color: var(--ink);
    animation: pop-in 0.3s var(--spring);
  }

  p {
    flex: 1;
    font-weight: 700;
    line-height: 1.15;
    text-align: left;
  }
</style>
