<!-- Asks before something that cannot be undone. The safe answer has the focus. -->
<script lang="ts">
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import { t } from './strings.ts';

  interface Props {
    title: string;
    text?: string;
    confirmLabel: string;
    cancelLabel?: string;
    onconfirm: () => void;
    oncancel: () => void;
  }
  const { title, text, confirmLabel, cancelLabel, onconfirm, oncancel }: Props = $props();
</script>

<Dialog {title} onclose={oncancel}>
  {#if text !== undefined}<p>{text}</p>{/if}
  {#snippet actions()}
    <Button tone="red" onclick={onconfirm}>{confirmLabel}</Button>
    <Button cue="back" data-primary onclick={oncancel}>{cancelLabel ?? t.cancel}</Button>
  {/snippet}
</Dialog>
