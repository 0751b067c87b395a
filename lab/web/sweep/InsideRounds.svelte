<!-- Fetches the chosen point's detail and its baseline's, which take longer than the rest, and gives their figures. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Details } from '../../sweeps/charts/distribution.ts';
  import { detailFigures, type Figure } from '../../sweeps/charts/figures.ts';
  import type { Scene } from '../../sweeps/charts/scene.ts';
  import { live } from '../client/live.svelte.ts';
  import { fetchPointDetail } from '../client/sweeps.ts';
  import Loaded from '../shell/Loaded.svelte';

  const LIVE_REFRESH_MS = 1500;

  interface Props {
    id: string;
    scene: Scene;
    /** "running", or else words that change whenever the results have. */
    stage: string;
    children: Snippet<[Figure[]]>;
  }
  const { id, scene, stage, children: cards }: Props = $props();
  // Each on its own, or every new scene would fetch them again.
  const point = $derived(scene.point.id);
  const baseline = $derived(scene.baseline.id);
  const map = $derived(scene.map ?? undefined);

  async function load(own: number, other: number, on: number | undefined): Promise<Details> {
    const details = await Promise.all([...new Set([own, other])].map((one) => fetchPointDetail(id, one, on)));
    return { own: details[0], baseline: details.at(1) ?? null };
  }

  const details = live(() => {
    const refreshMs = stage === 'running' ? LIVE_REFRESH_MS : null;
    return { load: load.bind(null, point, baseline, map), refreshMs: () => refreshMs };
  });
</script>

<Loaded reading={details.reading} what="point">
  {#snippet children(value)}
    <div aria-busy={value.own.point !== point || value.own.map !== scene.map}>
      {@render cards(detailFigures(scene, value))}
    </div>
  {/snippet}
</Loaded>

<style>
  [aria-busy='true'] {
    opacity: 0.4;
    transition: opacity 0.2s 0.1s;
  }
</style>
