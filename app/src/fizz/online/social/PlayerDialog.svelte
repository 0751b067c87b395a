<!-- What can be done about another player. It stays open if they leave, since they can still be reported. -->
<script lang="ts">
  import { REPORT_REASONS, type ReportReason } from '../../../../../server/protocol/chat.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { toast } from '../../ui/toast.ts';
  import Toggle from '../../ui/Toggle.svelte';
  import type { Person, Room } from '../../net/network-types.ts';
  import { attempt, network, online } from '../service.ts';
  import { t } from '../strings/social.ts';
  import { mutedIds } from './hearing.ts';

  const { room, person, onclose }: { room: Room; person: Person; onclose: () => void } = $props();
  const seat = $derived(room.slots.findIndex((slot) => slot?.id === person.id));
  const isBlocked = $derived(online.get().blocked.some(({ id }) => id === person.id));
  let isReporting = $state(false);

  async function report(reason: ReportReason): Promise<void> {
    const line = room.chat.findLast(({ playerId }) => playerId === person.id);
    const sent = attempt(network.report(person.id, line?.id ?? null, reason));
    onclose();
    if (await sent) toast(t.reported);
  }

  function remove(): void {
    void attempt(network.remove(seat));
    onclose();
  }
</script>

<Dialog title={person.name} {onclose}>
  {#if isReporting}
    <p>{t.reportWhy}</p>
  {:else}
    <Toggle
      label={t.mute}
      hint={t.muteHint}
      checked={mutedIds.has(person.id)}
      onchange={(isMuted) => (isMuted ? mutedIds.add(person.id) : mutedIds.delete(person.id))}
    />
    <Toggle
      label={t.block}
      hint={t.blockHint}
      checked={isBlocked}
      onchange={(blocks) => attempt(blocks ? network.block(person.id) : network.unblock(person.id))}
    />
  {/if}

  {#snippet actions()}
    {#if isReporting}
      {#each REPORT_REASONS as reason (reason)}
        <Button onclick={() => report(reason)}>{t.reportReasons[reason]}</Button>
      {/each}
    {:else}
      {#if !room.isClosed}<Button icon="flag" onclick={() => (isReporting = true)}>{t.report}</Button>{/if}
      {#if room.host === room.you && room.phase === 'lobby' && seat !== -1}
        <Button tone="red" icon="exit" onclick={remove}>{t.remove}</Button>
      {/if}
    {/if}
    <Button tone="teal" cue="back" onclick={onclose}>{isReporting ? t.cancel : t.close}</Button>
  {/snippet}
</Dialog>
