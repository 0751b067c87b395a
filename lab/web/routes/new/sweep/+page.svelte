<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { runPath } from '../../../../serve/protocol.ts';
  import type { SweepRequest } from '../../../../sweeps/types.ts';
  import { startSweep } from '../../../client/sweeps.ts';
  import FormPage from '../../../form/FormPage.svelte';
  import SweepForm from '../../../sweep/form/SweepForm.svelte';
  import { formAddress, recall, remember } from '../../../sweep/memory.ts';

  const ABOUT = 'Bots play with each of your changes and without them, on the same seeds.';

  const earlier = $derived(recall(page.url.searchParams.get('from') ?? ''));

  async function start(request: SweepRequest): Promise<void> {
    const { id } = await startSweep(request);
    remember(id, request);
    // Back then returns to the form as it was filled in.
    await goto(formAddress(id), { replaceState: true });
    await goto(runPath(id));
  }
</script>

<FormPage kind="sweep" title="New sweep" about={ABOUT} game={earlier?.game}>
  {#snippet form(offer)}
    {#key earlier}<SweepForm {offer} earlier={earlier?.game === offer.id ? earlier : undefined} onstart={start} />{/key}
  {/snippet}
</FormPage>
