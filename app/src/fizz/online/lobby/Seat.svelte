<script lang="ts">
  import { SEAT_LOOKS } from '../../../../art/fizz/palette.ts';
  import { playCue } from '../../ui/feedback.ts';
  import Icon from '../../ui/Icon.svelte';
  import type { Slot } from '../../net/network-types.ts';
  import ChuggerView from '../../shell/ChuggerView.svelte';
  import { names } from '../../shell/names.ts';
  import { secondsUntil } from '../clock.ts';
  import SeatBadge from '../SeatBadge.svelte';
  import { t } from '../strings/room.ts';
  import type { SeatAction } from './seat-action.ts';

  interface Props {
    slot: Slot;
    seat: number;
    isYou: boolean;
    isHost: boolean;
    action: SeatAction | null;
  }
  const { slot, seat, isYou, isHost, action }: Props = $props();
  const status = $derived(!slot.connected ? 'away' : slot.atResults ? 'atResults' : slot.ready ? 'ready' : 'notReady');
  const SIGNS = { ready: 'check', notReady: 'clock', away: 'refresh', atResults: 'trophy' } as const;
</script>

<div class="card" style:--seat={SEAT_LOOKS[seat].colour}>
  <div class="picture">
    <div class={['chugger', status]}>
      <ChuggerView outfit={slot.outfit} {seat} state={status === 'ready' && slot.bot === null ? 'victory' : 'idle'} />
    </div>
    <div class="tags">
      {#if isHost}<span class="host"><Icon name="crown" label={t.host} /></span>{/if}
      {#if isYou}<span>{t.you}</span>{/if}
    </div>
  </div>
  <p class="name"><SeatBadge {seat} /><b>{slot.name}</b></p>
  <p class={['status', slot.bot === null ? status : 'bot']}>
    {#if slot.bot !== null}
      <Icon name="bot" /> {t.bot} · {names.difficulties[slot.bot]}
    {:else}
      <Icon name={SIGNS[status]} />
      {t.statuses[status]}
      {#if slot.endsAtMs !== null}<span class="figures">{t.seconds(secondsUntil(slot.endsAtMs))}</span>{/if}
    {/if}
  </p>
</div>
{#if action !== null}
  <button
    type="button"
    aria-label={action.label}
    onclick={() => {
      playCue('tap');
      action.run();
    }}
  >
    <span><Icon name={action.icon} /></span>
  </button>
{/if}

<style>
  .card {
    display: flex;
    flex-direction: column;
    overflow: hidden;
    border: var(--line);
    border-radius: 1.1rem;
    background: var(--cream);
    box-shadow: 0 0.2rem 0 #2e1a1459;
    color: var(--ink);
    animation: pop-in 0.35s var(--spring);
  }

  .picture {
    position: relative;
    flex: 1;
    min-height: 3rem;
    background: radial-gradient(closest-side circle at 50% 55%, #ffffff66 98%, #0000) var(--seat);
  }

  .chugger {
    position: absolute;
    inset: -0.3rem 0 -0.2rem;
    max-height: 12rem;
    margin-block: auto;
  }

  .chugger.away {
    opacity: 0.4;
  }

  .tags {
    position: absolute;
    top: 0.25rem;
    left: 0.3rem;
    display: grid;
    justify-items: start;
    gap: 0.15rem;
  }

  .tags span,
  button span {
    display: flex;
    padding: 0.2rem 0.35rem;
    border-radius: 0.6rem;
    background: var(--ink);
    color: var(--cream);
    font: 400 0.85rem / 1 var(--display);
  }

  .tags .host {
    color: var(--sun);
  }

  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.25rem;
    padding: 0.15rem 0.25rem;
  }

  .name {
    border-top: 0.125rem solid var(--ink);
  }

  b {
    font: 400 1.05rem / 1 var(--display);
    overflow-wrap: anywhere;
  }

  .status {
    background: var(--cream-deep);
    font-size: 0.875rem;
    font-weight: 800;
    line-height: 1.1;
    white-space: nowrap;
  }

  .status.ready {
    background: #7fe08a;
  }

  .status.away {
    background: var(--sun);
  }

  .status.bot {
    background: #cfe0e6;
  }

  button {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: start;
    justify-content: end;
    padding: 0.45rem;
    border-radius: 1.1rem;
  }

  button span {
    padding: 0.3rem;
    background: #2e1a14b3;
  }
</style>
