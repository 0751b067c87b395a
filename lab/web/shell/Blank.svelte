<!-- Stands where a page has nothing to show, and says why and what to do. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** A can that has fallen over, for when something went wrong. */
    isSpilt?: boolean;
    children: Snippet;
    actions?: Snippet;
  }
  const { title, isSpilt = false, children, actions }: Props = $props();
</script>

<section class="card">
  <svg viewBox="0 0 120 90" width="132" aria-hidden="true">
    <ellipse cx="60" cy="80" rx="48" ry="7" fill="var(--well)" />
    <g transform={isSpilt ? 'translate(48 62) rotate(90)' : 'translate(56 52) rotate(-6)'}>
      <rect x="-17" y="-27" width="34" height="54" rx="8" fill="var(--line-strong)" />
      <path d="M-17-19h34v38h-34z" fill="var(--accent)" />
      <path d="M-17-2l34-8v13l-34 8z" fill="var(--card)" />
    </g>
    {#if isSpilt}
      <ellipse cx="92" cy="79" rx="17" ry="4" fill="var(--accent)" opacity="0.4" />
      <circle cx="81" cy="69" r="2.5" fill="var(--accent)" />
    {:else}
      <g fill="none" stroke="var(--accent)" stroke-width="2">
        <circle cx="79" cy="13" r="7" /><circle cx="62" cy="12" r="3" /><circle cx="86" cy="31" r="3.5" />
      </g>
    {/if}
  </svg>
  <h2>{title}</h2>
  <p>{@render children()}</p>
  {#if actions}<div>{@render actions()}</div>{/if}
</section>

<style>
  section {
    display: grid;
    justify-items: center;
    gap: 8px;
    padding-block: clamp(36px, 8vw, 72px);
    text-align: center;
  }

  h2 {
    margin-top: 8px;
    font-size: 1.25rem;
  }

  p {
    max-width: 52ch;
    color: var(--soft-ink);
    overflow-wrap: anywhere;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px;
    margin-top: 14px;
  }
</style>
