<!-- A run or a training in a list. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { RunState } from '../../serve/protocol.ts';
  import StatePill from '../run/StatePill.svelte';
  import Icon from '../shell/Icon.svelte';
  import { formatAge, sentence } from '../text/wording.ts';

  interface Props {
    href: string;
    title: string;
    state: RunState;
    kind?: string;
    updatedAt: string | null;
    problem: string | null;
    children: Snippet;
    aside: Snippet;
  }
  const { href, title, state, kind, updatedAt, problem, children, aside }: Props = $props();
  const isLive = $derived(state === 'running');
</script>

<a class={['card', { live: isLive }]} {href}>
  <div class="about">
    <p class="line note">
      <StatePill {state} />
      {#if kind}<b>{kind}</b>{/if}
      {#if updatedAt && !isLive}<time datetime={updatedAt}>{formatAge(updatedAt, Date.now())}</time>{/if}
    </p>
    <h2>{title}</h2>
    {#if problem}<p class="note">{sentence(problem)}</p>{/if}
    {@render children()}
    {#if isLive}<p><span class="button primary"><Icon name="play" size={14} />Watch it live</span></p>{/if}
  </div>
  {@render aside()}
</a>

<style>
  a {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 360px);
    align-items: center;
    gap: 14px 56px;
    color: inherit;
    text-decoration: none;
    transition: border-color 0.15s;
  }

  a:hover {
    border-color: var(--line-strong);
  }

  a.live {
    border-color: var(--accent);
    box-shadow: 0 0 0 4px var(--accent-wash);
  }

  .about {
    display: grid;
    gap: 6px;
    overflow-wrap: anywhere;
  }

  .line {
    display: flex;
    align-items: center;
    gap: 10px;
  }

  h2 {
    font-size: 1.125rem;
  }

  .button {
    margin-top: 10px;
  }

  @media (max-width: 720px) {
    a {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
