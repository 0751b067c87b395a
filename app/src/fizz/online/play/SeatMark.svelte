<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import type { Room } from '../../net/network-types.ts';
  import { secondsUntil } from '../clock.ts';
  import { t } from '../strings/room.ts';
  import { markOf } from './marks.ts';

  const { room, seat }: { room: Room; seat: number } = $props();
  const SIGNS = { away: 'refresh', forfeited: 'flag', left: 'exit', rematch: 'rematch' } as const;
  const mark = $derived(markOf(room, seat));
  const endsAtMs = $derived(room.phase === 'match' ? (room.slots[seat]?.endsAtMs ?? null) : null);
</script>

{#if mark !== null}
  <span class={['figures', mark]}>
    <Icon name={SIGNS[mark]} label={t.marks[mark]} />
    {#if mark === 'away' && endsAtMs !== null}{secondsUntil(endsAtMs)}{/if}
  </span>
{/if}

<style>
  span {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.1em;
    height: 1.5em;
    padding: 0 0.15em;
    border: 0.12em solid var(--ink);
    border-radius: 0.75em;
    background: #d5d9db;
    color: var(--ink);
    animation: pop-in 0.3s var(--spring);
  }

  .away {
    background: var(--sun);
  }

  .rematch {
    background: #7fe08a;
  }
</style>
