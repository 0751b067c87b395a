<!-- It draws nothing where the server takes no receipts from this phone. -->
<script lang="ts">
  import Button from '../ui/Button.svelte';
  import { toast } from '../ui/toast.ts';
  import { profile } from '../progress/values.ts';
  import { checkout, welcomeCubes } from './service.ts';
  import { t } from './strings.ts';

  let isBusy = $state(false);

  async function restore(): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    const restored = await checkout.peek()?.restore();
    isBusy = false;
    if (!restored) return toast(t.restoreFailed);
    if (restored.cubes > 0) return welcomeCubes(restored.cubes);
    void profile.refresh();
    if (restored.pending > 0) toast(t.stillPending);
    else toast(restored.refusal === null ? t.nothingMissing : t.endings[restored.refusal].text);
  }
</script>

{#if checkout.get()?.takesReceipts.get()}
  <Button size="small" icon="refresh" aria-disabled={isBusy} onclick={restore}>
    {isBusy ? t.restoring : t.restore}
  </Button>
{/if}
