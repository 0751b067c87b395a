<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { equippedOutfit, save } from '../../save/save.ts';
  import ChuggerView from '../../shell/ChuggerView.svelte';
  import { nav } from '../../shell/nav.ts';
  import { t } from './strings.ts';

  const close = (): void => save.set('seen', { howToPlay: true });

  function accept(): void {
    close();
    nav.push('howToPlay');
  }
</script>

<Dialog title={t.welcome} onclose={close}>
  <div><ChuggerView outfit={equippedOutfit()} state="victory" /></div>
  <p>{t.welcomeText}</p>
  {#snippet actions()}
    <Button tone="sun" data-primary onclick={accept}>{t.showMe}</Button>
    <Button cue="back" onclick={close}>{t.notNow}</Button>
  {/snippet}
</Dialog>

<style>
  div {
    flex: none;
    height: min(12rem, 26vh);
    margin-block: -1.25rem -0.75rem;
  }
</style>
