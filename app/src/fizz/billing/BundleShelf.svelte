<!-- The bundles that this phone can buy. It draws nothing where there are none. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Button from '../ui/Button.svelte';
  import Panel from '../ui/Panel.svelte';
  import { toast } from '../ui/toast.ts';
  import { offerLink } from '../account/link-offer.ts';
  import Cubes from '../progress/Cubes.svelte';
  import { formatCount } from '../progress/figures.ts';
  import { profile } from '../progress/values.ts';
  import type { Ending } from './checkout.ts';
  import EndingDialog from './EndingDialog.svelte';
  import { checkout, welcomeCubes } from './service.ts';
  import { t, wordsFor } from './strings.ts';

  const bundles = $derived(checkout.get()?.bundles.get() ?? []);
  const buying = $derived(checkout.get()?.buying.get() ?? null);
  let ending = $state<Ending | null>(null);
  let isMounted = true;

  onMount(() => {
    void checkout.peek()?.refresh();
    return () => (isMounted = false);
  });

  async function buy(product: string): Promise<void> {
    const ended = await checkout.peek()?.buy(product);
    if (!ended) return;
    if (isMounted && ended.outcome !== 'cancelled') {
      ending = ended;
      if (ended.outcome === 'credited') void profile.refresh();
    } else if (ended.outcome === 'credited') welcomeCubes(ended.cubes);
    else toast(wordsFor(ended).text);
  }

  function close(): void {
    if (ending?.outcome === 'credited') offerLink('bundle');
    ending = null;
  }
</script>

{#if bundles.length > 0}
  <Panel title={t.title}>
    <ul>
      {#each bundles as { product, cubes, text } (product)}
        <li class={{ resting: buying !== null && buying !== product }}>
          <Cubes count={cubes} />
          <!-- Not `disabled`, which would drop a keyboard's or gamepad's focus. -->
          <Button
            tone="sun"
            size="small"
            icon={buying === product ? 'clock' : undefined}
            aria-label={t.buy(formatCount(cubes), text)}
            aria-disabled={buying !== null}
            onclick={() => buy(product)}
          >
            {text}
          </Button>
        </li>
      {/each}
    </ul>
    <p role="status">{buying === null ? t.realMoney : t.buying}</p>
  </Panel>
{/if}

{#if ending !== null}<EndingDialog {ending} onclose={close} />{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: 1fr minmax(6rem, auto);
    gap: 0.45rem 0.5rem;
  }

  li {
    --cube-size: 2.4rem;
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
    padding: 0.3rem 0.4rem 0.45rem;
    border: var(--line);
    border-radius: var(--radius);
    background: var(--night);
    color: var(--cream);
    font-size: 1.45rem;
  }

  .resting {
    filter: grayscale(1);
  }

  p {
    color: var(--ink-soft);
    font-size: 0.95rem;
    text-align: center;
  }
</style>
