<!-- A slim sheet over the controls. The field stays in sight, since the match goes on. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { save } from '../../save/save.ts';
  import { nav } from '../../shell/nav.ts';
  import { network } from '../service.ts';
  import { t } from '../strings/room.ts';
  import type { MenuPage } from './menu-page.ts';

  interface Props {
    page: MenuPage;
    /** The player has nothing left to forfeit. */
    isOut: boolean;
    /** Null closes the menu. */
    onpage: (page: MenuPage | null) => void;
  }
  const { page, isOut, onpage }: Props = $props();
  const { soundMuted } = $derived(save.get('settings'));

  function forfeitAndWatch(): void {
    void network.forfeit();
    onpage(null);
  }
</script>

<div class="sheet">
  {#if page === 'main' || isOut}
    <Dialog title={t.goesOn} onclose={() => onpage(null)}>
      <div class="row">
        <Button size="small" tone="sun" icon="play" data-primary onclick={() => onpage(null)}>{t.resume}</Button>
        <Button
          size="small"
          icon={isOut ? 'exit' : 'flag'}
          onclick={() => (isOut ? network.leave() : onpage('forfeit'))}
        >
          {isOut ? t.leave : t.forfeit}
        </Button>
        <Button
          size="small"
          tone={soundMuted ? 'teal' : 'cream'}
          icon={soundMuted ? 'mute' : 'speaker'}
          aria-label={t.mute}
          aria-pressed={soundMuted}
          onclick={() => save.set('settings', { soundMuted: !soundMuted })}
        />
        <Button size="small" icon="gear" aria-label={t.settings} onclick={() => nav.push('settings')} />
      </div>
    </Dialog>
  {:else}
    <Dialog title={t.forfeitTitle} onclose={() => onpage(null)}>
      <p>{t.forfeitText}</p>
      <div class="choices">
        <Button size="small" tone="red" onclick={forfeitAndWatch}>{t.forfeitAndWatch}</Button>
        <Button size="small" tone="red" onclick={() => network.leave()}>{t.forfeitAndLeave}</Button>
        <Button size="small" tone="sun" cue="back" data-primary onclick={() => onpage(null)}>{t.keepPlaying}</Button>
      </div>
    </Dialog>
  {/if}
</div>

<style>
  .sheet :global(dialog) {
    padding: 0.4rem 0.4rem calc(0.5rem + var(--safe-bottom));
    background: none;
  }

  .sheet :global(dialog > *) {
    width: min(24rem, 100%);
    margin-bottom: 0;
  }

  .sheet :global(dialog h2) {
    padding-block: 0.3rem 0.45rem;
    font-size: 1.15rem;
  }

  .sheet :global(dialog [data-scroller]) {
    gap: 0.5rem;
    padding: 0.5rem 0.5rem 0.9rem;
  }

  .row,
  .choices {
    display: grid;
    gap: 0.35rem;
  }

  .row {
    grid-template-columns: auto auto min-content min-content;
  }

  .choices {
    grid-template-columns: 1fr 1fr;
  }

  .choices > :global(:last-child) {
    grid-column: span 2;
  }

  /* Here the controls are in the margins. */
  @media (min-aspect-ratio: 5 / 4) {
    .sheet :global(dialog > *) {
      width: 12.5rem;
      margin-right: var(--safe-right);
    }

    .row {
      grid-template-columns: 1fr 1fr;
    }

    .row > :global(:nth-child(n)) {
      width: auto;
    }

    .row > :global(:nth-child(-n + 2)),
    .choices > :global(*) {
      grid-column: span 2;
    }
  }
</style>
