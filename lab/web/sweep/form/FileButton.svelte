<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    accept: string;
    look: 'button' | 'text-button';
    onpick: (file: File) => void;
    children: Snippet;
  }
  const { accept, look, onpick, children }: Props = $props();
  let input: HTMLInputElement;

  function onchange(): void {
    const file = input.files?.item(0);
    // Or choosing the same file again, once it is mended, would raise no change.
    input.value = '';
    if (file) onpick(file);
  }
</script>

<button type="button" class={look} onclick={() => input.click()}>{@render children()}</button>
<input bind:this={input} type="file" {accept} hidden {onchange} />
