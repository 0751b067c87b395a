<script lang="ts">
  import type { TrainingView } from '../../../serve/training-view.ts';
  import { call } from '../../client/api.ts';
  import { live } from '../../client/live.svelte.ts';
  import Blank from '../../shell/Blank.svelte';
  import Loaded from '../../shell/Loaded.svelte';
  import PageHead from '../../shell/PageHead.svelte';
  import TrainingCard from '../../training/TrainingCard.svelte';

  const trainings = live(() => ({ load: () => call<TrainingView[]>('/training'), refreshMs: () => 2000 }));
</script>

<PageHead title="Training">Policies as they learn, first by imitation and then by playing.</PageHead>

<Loaded reading={trainings.reading} what="list of trainings">
  {#snippet children(list)}
    {#each list as training (training.id)}
      <TrainingCard {training} />
    {:else}
      <Blank title="No training yet">
        Run <code>fizzlab train</code> in a terminal, and its curves appear here as it learns. With <code>--out</code>,
        choose a folder within the lab's runs.
      </Blank>
    {/each}
  {/snippet}
</Loaded>
