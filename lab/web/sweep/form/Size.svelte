<!-- Asks the lab what a request would play, once the typing rests, and says so. -->
<script lang="ts">
  import { messageOf } from '../../../../sim/core/errors.ts';
  import type { SweepSize } from '../../../serve/protocol.ts';
  import type { SweepRequest } from '../../../sweeps/types.ts';
  import { sizeSweep } from '../../client/sweeps.ts';
  import { counted, formatCount, sentence } from '../../text/wording.ts';

  const REST_MS = 250;

  /** Undefined while the form has a problem. */
  const { request }: { request: SweepRequest | undefined } = $props();
  let size = $state.raw<SweepSize | { refusal: string }>();

  function roughly(seconds: number): string {
    if (seconds < 90) return `${Math.ceil(seconds)} s`;
    return seconds < 5400 ? `${Math.round(seconds / 60)} min` : counted(Math.round(seconds / 3600), 'hour');
  }

  $effect(() => {
    if (request === undefined) return;
    const asked = $state.snapshot(request);
    let isCurrent = true;
    const timer = setTimeout(() => {
      void sizeSweep(asked)
        .catch((error: unknown) => ({ refusal: messageOf(error) }))
        .then((answer) => isCurrent && (size = answer));
    }, REST_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  });
</script>

{#if request === undefined}
  Something above needs mending.
{:else if size && 'refusal' in size}
  <span>{sentence(size.refusal)}</span>
{:else if size}
  {const most = $derived(request.precision?.length ? 'up to ' : '')}
  {counted(size.points, 'point')} × {most}{formatCount(size.pointMatches)} =
  <b>{most}{counted(size.matches, 'match', 'matches')}</b>, about {roughly(size.seconds)}
{/if}

<style>
  span {
    color: var(--danger);
  }

  b {
    color: var(--ink);
    font-weight: 600;
  }
</style>
