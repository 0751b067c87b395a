<!-- The connection at a glance. Each state has a sign of its own as well as a colour. -->
<script lang="ts">
  import type { IconName } from '../../../art/fizz/icons.ts';
  import Icon from '../ui/Icon.svelte';
  import type { Connection } from '../net/network-types.ts';
  import { t } from './strings/hub.ts';

  const { connection, pingMs = null }: { connection: Connection; pingMs?: number | null } = $props();

  /** From here on a player feels the delay. */
  const SLOW_MS = 250;
  const isSlow = $derived(connection === 'online' && (pingMs ?? 0) >= SLOW_MS);
  const SIGNS: Record<Connection, IconName> = {
    online: 'signal',
    connecting: 'refresh',
    reconnecting: 'refresh',
    offline: 'close',
    outdated: 'warning',
  };
</script>

<span class={['pip', { slow: isSlow }]} data-connection={connection}>
  <span class="sign">
    <Icon name={isSlow ? 'clock' : SIGNS[connection]} label={isSlow ? t.slow : t.connections[connection]} />
  </span>
  {#if connection === 'online' && pingMs !== null}
    <span class="ping figures">{Math.min(999, Math.round(pingMs))}<small>ms</small></span>
  {/if}
</span>

<style>
  .pip {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.15em;
    min-width: 2em;
    height: 2em;
    padding: 0 0.25em;
    border: 0.17em solid var(--ink);
    border-radius: 1em;
    background: #d5d9db;
    color: var(--ink);
    font-size: 0.85em;
    line-height: 1;
    white-space: nowrap;
  }

  [data-connection='online'] {
    background: #7fe08a;
  }

  .slow,
  [data-connection$='connecting'] {
    background: var(--sun);
  }

  .sign {
    display: flex;
  }

  [data-connection$='connecting'] .sign {
    animation: turn 1.2s linear infinite;
  }

  .ping {
    padding-right: 0.15em;
  }

  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
</style>
