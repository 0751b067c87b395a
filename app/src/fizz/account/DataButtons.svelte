<!-- Export and delete. Deleting takes two taps: the button, and the dialog's. -->
<script lang="ts">
  import { shareFile } from '../../core/native/share.ts';
  import { clearDeviceShelf } from '../../core/storage/shelf.ts';
  import Button from '../ui/Button.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import { toast } from '../ui/toast.ts';
  import { claimDesk } from '../claims/device.ts';
  import { network, online } from '../online/service.ts';
  import { KEY_PREFIX } from '../save/format.ts';
  import { nav } from '../shell/nav.ts';
  import { Errand } from './errand.ts';
  import { t } from './strings/account.ts';
  import { problems } from './strings/problems.ts';

  const { me } = $derived(online.get());
  const errand = new Errand(toast);
  /** Whom the dialog is about. It closes if the account changes under it. */
  let doomedId = $state<string | null>(null);

  async function exportData(): Promise<void> {
    await shareFile('fizz-account.json', await network.account.exportFile());
  }

  function ask(): void {
    if (me === null) toast(problems.refusals.offline!);
    else doomedId = me.id;
  }

  async function deleteAccount(id: string): Promise<void> {
    doomedId = null;
    await network.account.delete();
    claimDesk.queue.forget(id);
    clearDeviceShelf(`${KEY_PREFIX}cache.`);
    toast(t.deleted);
  }
</script>

<Button size="small" icon="share" disabled={errand.isBusy} onclick={() => errand.run(exportData)}>{t.export}</Button>
{#if nav.isResting}
  <Button tone="red" size="small" icon="trash" disabled={errand.isBusy} onclick={ask}>{t.delete}</Button>
{/if}

{#if me !== null && me.id === doomedId}
  <Confirm
    title={t.deleteTitle}
    text={t.deleteText(me.name)}
    confirmLabel={t.deleteConfirm}
    onconfirm={() => errand.run(() => deleteAccount(me.id))}
    oncancel={() => (doomedId = null)}
  />
{/if}
