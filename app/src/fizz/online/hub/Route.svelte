<!-- One way into a match. -->
<script lang="ts">
  import type { IconName } from '../../../../art/fizz/icons.ts';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';

  interface Props {
    icon: IconName;
    title: string;
    hint: string;
    isMain?: boolean;
    disabled: boolean;
    onclick: () => void;
  }
  const { icon, title, hint, isMain = false, disabled, onclick }: Props = $props();
</script>

<Button
  tone={isMain ? 'sun' : 'cream'}
  size={isMain ? 'large' : 'medium'}
  isWide
  data-primary={isMain ? '' : undefined}
  {disabled}
  {onclick}
>
  <span class={['words', { main: isMain }]}>
    <span><Icon name={icon} /> {title}</span>
    <small>{hint}</small>
  </span>
</Button>

<style>
  .words {
    display: grid;
    gap: 0.1rem;
    padding-block: 0.4rem;
  }

  .main {
    padding-block: 0.9rem;
  }

  small {
    font: 700 0.95rem / 1.1 var(--body);
    letter-spacing: 0;
  }
</style>
