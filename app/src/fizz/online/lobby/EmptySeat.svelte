<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import SeatBadge from '../SeatBadge.svelte';
  import { t } from '../strings/room.ts';

  const { seat, onaddbot }: { seat: number; onaddbot: (() => void) | null } = $props();
</script>

<div style:--seat={seat}>
  <p><span><SeatBadge {seat} /></span> {t.waiting}</p>
  {#if onaddbot !== null}<Button size="small" icon="bot" onclick={onaddbot}>{t.addBot}</Button>{/if}
</div>

<style>
  div {
    display: grid;
    place-content: center;
    gap: 0.5rem;
    border: 0.1875rem dashed #5fd6c880;
    border-radius: 1.1rem;
    background: var(--teal-deep);
  }

  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.35rem;
    font: 400 1.1rem / 1 var(--display);
  }

  span {
    display: flex;
    animation: bob 1.4s ease-in-out calc(var(--seat) * -0.35s) infinite;
  }

  @keyframes bob {
    50% {
      translate: 0 -0.3rem;
    }
  }
</style>
