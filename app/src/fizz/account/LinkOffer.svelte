<!-- Asks a guest to link the account, after `offerLink`. It goes on a screen where a dialog interrupts nothing. -->
<script lang="ts">
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { online } from '../online/service.ts';
  import { save } from '../save/save.ts';
  import { nav } from '../shell/nav.ts';
  import { latestMoment, type Moment } from './link-offer.ts';
  import { t } from './strings/offer.ts';

  const { connection, me } = $derived(online.get());
  const moment = $derived(latestMoment.get());
  const isGuest = $derived(connection === 'online' && me !== null && !me.isLinked);

  function answer(offered: Moment, isYes: boolean): void {
    save.set('linkOffered', { [offered]: true });
    latestMoment.set(null);
    if (isYes) nav.push('account');
  }
</script>

{#if moment !== null && isGuest && !save.get('linkOffered')[moment]}
  <Dialog title={t.moments[moment]} onclose={() => answer(moment, false)}>
    <p>{t.guestRisk}</p>
    {#snippet actions()}
      <Button tone="sun" icon="lock" data-primary onclick={() => answer(moment, true)}>{t.link}</Button>
      <Button cue="back" onclick={() => answer(moment, false)}>{t.later}</Button>
    {/snippet}
  </Dialog>
{/if}
