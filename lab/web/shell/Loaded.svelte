<!-- Shows what was fetched or, until there is something, why not. What arrived stays up when the server goes. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import type { Reading } from '../client/poll.ts';
  import { sentence } from '../text/wording.ts';
  import Blank from './Blank.svelte';
  import Notice from './Notice.svelte';

  interface Props {
    reading: Reading<T>;
    /** A noun, such as "run". */
    what: string;
    /** Where to go from a failure. */
    exit?: { href: string; label: string };
    children: Snippet<[T]>;
  }
  const { reading, what, exit = { href: '/', label: 'All runs' }, children }: Props = $props();
  const { value, failure } = $derived(reading);
</script>

{#snippet home()}<a class="button" href={exit.href}>{exit.label}</a>{/snippet}

{#if failure?.kind === 'missing'}
  <Blank title="No such {what}" isSpilt actions={home}>{sentence(failure.message)}</Blank>
{:else if value !== undefined}
  {#if failure?.kind === 'gone'}
    <Notice tone="caution">The lab is not answering. This page picks up again when it is back.</Notice>
  {:else if failure}
    <Notice>{sentence(failure.message)}</Notice>
  {/if}
  {@render children(value)}
{:else if failure?.kind === 'gone'}
  <Blank title="The lab is not answering" isSpilt>
    Start it again with <code>fizzlab lab</code>. This page picks up by itself when it is back.
  </Blank>
{:else if failure}
  <Blank title="Could not open the {what}" isSpilt actions={home}>{sentence(failure.message)}</Blank>
{:else}
  <div class="stack" role="status">
    <span class="unseen">Loading the {what}</span>
    <div class="bone"></div>
    <div class="bone tall"></div>
  </div>
{/if}

<style>
  .bone {
    height: 72px;
    border-radius: var(--radius);
    background: var(--well);
    animation: breathe 0.9s ease-in-out infinite alternate;
  }

  .tall {
    height: 320px;
  }

  @keyframes breathe {
    from {
      opacity: 0.3;
    }
  }
</style>
