<!-- Open for as long as it is mounted. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  interface Props {
    title: string;
    isWide?: boolean;
    onclose: () => void;
    children: Snippet;
  }
  const { title, isWide = false, onclose, children }: Props = $props();
  const id = $props.id();
  let dialog: HTMLDialogElement;

  $effect(() => dialog.showModal());
</script>

<dialog bind:this={dialog} class={['card', { wide: isWide }]} aria-labelledby={id} closedby="any" {onclose}>
  <header>
    <h2 {id}>{title}</h2>
    <button class="button square" aria-label="Close" onclick={() => dialog.close()}><Icon name="close" /></button>
  </header>
  {@render children()}
</dialog>

<style>
  dialog {
    width: min(44rem, 100vw - 24px);
    max-width: none;
    margin: auto;
    color: inherit;
  }

  .wide {
    width: min(60rem, 100vw - 24px);
  }

  dialog::backdrop {
    background: #0a0b1499;
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 16px;
    margin-bottom: 12px;
  }

  h2 {
    font-size: 1.15rem;
    overflow-wrap: anywhere;
  }

  button {
    flex: none;
  }
</style>
