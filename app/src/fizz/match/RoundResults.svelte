<script lang="ts">
  import Button from '../ui/Button.svelte';
  import type { Hud } from './hud.ts';
  import { nameOf, type Company } from './names.ts';
  import Pips from './Pips.svelte';
  import Portrait from './Portrait.svelte';
  import { t } from './strings.ts';

  interface Props {
    company: Company;
    hud: Hud;
    result: NonNullable<Hud['roundResult']>;
    /** A replay can be entered in the middle of a round, so it has no count to show. */
    hasStat: boolean;
    onskip: () => void;
  }
  const { company, hud, result, hasStat, onskip }: Props = $props();
  let hasSkipped = $state(false);
  const winner = $derived(result.winner);
  const title = $derived(
    winner === null ? t.draw : winner === company.you ? t.youWinRound : t.winsRound(nameOf(company, winner)),
  );

  function skip(): void {
    hasSkipped = true;
    onskip();
  }
</script>

<section aria-label={t.round(hud.round)}>
  <h2 aria-live="polite"><small>{t.round(hud.round)}</small> {title}</h2>
  <ul>
    {#each company.roster as { outfit }, seat (seat)}
      <li class={{ winner: seat === winner }}>
        <Portrait {outfit} {seat} mood={seat === winner ? 'happy' : 'calm'} />
        <Pips wins={hud.seats[seat].wins} target={hud.target} />
      </li>
    {/each}
  </ul>
  {#if hasStat && result.blocksBlasted !== null}<p>{t.blocksBlasted(result.blocksBlasted)}</p>{/if}
  <Button tone="sun" size="small" icon="skip" data-primary disabled={hasSkipped} onclick={skip}>
    {hasSkipped ? t.waiting : t.next} <span class="figures" aria-hidden="true">{result.secondsLeft}</span>
  </Button>
</section>

<style>
  section {
    position: absolute;
    top: 50%;
    left: 50%;
    display: grid;
    justify-items: center;
    gap: 0.6em;
    width: min(18em, 94%);
    padding-bottom: 1em;
    overflow: hidden;
    border: var(--line);
    border-radius: 1.4em;
    background: var(--cream);
    box-shadow:
      inset 0 -0.3em 0 var(--cream-deep),
      0 0.35em 0 #00000059;
    color: var(--ink);
    translate: -50% -50%;
    animation: pop-in 0.35s var(--spring);
    pointer-events: auto;
  }

  h2 {
    width: 100%;
    padding: 0.3em 0.4em 0.45em;
    border-bottom: var(--line);
    background: var(--teal);
    box-shadow: inset 0 -0.15em 0 var(--teal-deep);
    color: #fff;
    font-size: 1.7em;
    text-align: center;
    overflow-wrap: anywhere;
  }

  small {
    display: block;
    font-size: 0.55em;
  }

  ul {
    display: flex;
    align-items: end;
    gap: 0.7em;
  }

  li {
    --size: 2.9em;
    display: grid;
    justify-items: center;
    gap: 0.45em;
  }

  .winner {
    --size: 4.3em;
  }

  p {
    font-size: 1.05em;
    font-weight: 800;
  }

  .figures {
    margin-left: 0.3em;
  }
</style>
