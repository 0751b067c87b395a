<script lang="ts" module>
  import type { FizzMap } from '../../../../../sim/fizz/maps/map.ts';

  const last: { map: FizzMap | null } = { map: null };
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { runInSlices } from '../../../core/slices.ts';
  import { toast } from '../../ui/toast.ts';
  import { prepareLocalMatch } from '../../match/prepare.ts';
  import { equippedOutfit, save } from '../../save/save.ts';
  import LoadingView from '../../shell/LoadingView.svelte';
  import { nav } from '../../shell/nav.ts';
  import { drawMap } from './maps.ts';
  import { t } from './strings.ts';

  /** Long enough to take in the map, and the tip at a glance. */
  const LEAST_WAIT_MS = 1200;
  const setup = save.get('setup');
  const map = (last.map = drawMap(setup, last.map, Math.random()));
  let progress = $state(0);

  async function load(signal: AbortSignal): Promise<void> {
    const match = { setup: { ...setup, map: map.name }, outfit: equippedOutfit() };
    await Promise.all([
      new Promise((resolve) => setTimeout(resolve, LEAST_WAIT_MS)),
      runInSlices(prepareLocalMatch(match.setup, match.outfit), (share) => (progress = share), signal),
    ]);
    if (signal.aborted) return;
    nav.enter('inMatch');
    nav.replace('localMatch', match);
  }

  onMount(() => {
    const leaving = new AbortController();
    load(leaving.signal).catch((error: unknown) => {
      console.error(error);
      toast(t.notLoaded);
      nav.home();
    });
    return () => leaving.abort();
  });
</script>

<LoadingView {map} {progress} />
