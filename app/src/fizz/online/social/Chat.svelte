<!-- The last thing said, on a button that opens the phrases. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { PHRASES, type Phrase } from '../../../../../server/protocol/chat.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { playCue } from '../../ui/feedback.ts';
  import Icon from '../../ui/Icon.svelte';
  import type { Room } from '../../net/network-types.ts';
  import { save } from '../../save/save.ts';
  import { sound } from '../../sound/sound.ts';
  import { attempt, network } from '../service.ts';
  import { t } from '../strings/social.ts';
  import { heardLines } from './hearing.ts';
  import MuteChat from './MuteChat.svelte';

  const SHOWN_LINES = 3;

  const { room }: { room: Room } = $props();
  const lines = $derived(heardLines(room).slice(-SHOWN_LINES));
  const last = $derived(lines.at(-1));
  const isMuted = $derived(save.get('settings').chatMuted);
  let isOpen = $state(false);
  let soundedId = untrack(() => room.chat.at(-1)?.id ?? 0);

  $effect(() => {
    if (last === undefined || last.id <= soundedId) return;
    soundedId = last.id;
    sound.play('chat');
  });

  function say(phrase: Phrase): void {
    isOpen = false;
    void attempt(network.say(phrase));
  }
</script>

<button
  type="button"
  aria-haspopup="dialog"
  onclick={() => {
    playCue('tap');
    isOpen = true;
  }}
>
  <Icon name={isMuted ? 'mute' : 'chat'} label={t.chat} />
  <span aria-live="polite">
    {#if last === undefined}
      {isMuted ? t.chatIsMuted : t.saySomething}
    {:else}
      <b>{last.name}:</b> {t.phrases[last.phrase]}
    {/if}
  </span>
</button>

{#if isOpen}
  <Dialog title={t.chat} onclose={() => (isOpen = false)}>
    {#if lines.length > 0}
      <ol>
        {#each lines as { id, name, phrase } (id)}<li><b>{name}:</b> {t.phrases[phrase]}</li>{/each}
      </ol>
    {/if}
    <div class="phrases">
      {#each PHRASES as phrase (phrase)}
        <Button size="small" cue={null} onclick={() => say(phrase)}>{t.phrases[phrase]}</Button>
      {/each}
    </div>
    <MuteChat />
    <Button size="small" tone="teal" cue="back" onclick={() => (isOpen = false)}>{t.close}</Button>
  </Dialog>
{/if}

<style>
  button {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.5rem;
    width: 100%;
    min-height: var(--target);
    padding: 0.15rem 0.8rem;
    border: var(--line);
    border-radius: 1.4rem 1.4rem 1.4rem 0.4rem;
    background: #fff;
    color: var(--ink);
    line-height: 1.1;
    text-align: left;
    overflow-wrap: anywhere;
  }

  b {
    font-weight: 800;
  }

  ol {
    margin-block: -0.4rem -0.3rem;
    font-size: 0.9rem;
    line-height: 1.15;
    text-align: left;
    overflow-wrap: anywhere;
  }

  .phrases {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;
  }
</style>
