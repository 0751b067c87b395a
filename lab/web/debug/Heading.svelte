<!-- Which replay this is, what can be done with it, and what is wrong with it. -->
<script lang="ts">
  import { broadcastHref } from '../broadcast/show.ts';
  import { downloadReplay } from '../match/download.ts';
  import Share from '../share/Share.svelte';
  import FaultText from '../match/FaultText.svelte';
  import Icon from '../shell/Icon.svelte';
  import Notice from '../shell/Notice.svelte';
  import PageHead from '../shell/PageHead.svelte';
  import { counted, formatCount, lineUp } from '../text/wording.ts';
  import type { Study } from './study.ts';

  interface Props {
    study: Study;
    home: { href: string; label: string };
    step: number;
    /** Where a fork would start. */
    forkStep: number;
    onjump: (step: number) => void;
    onexport: () => void;
  }
  const { study, home, step, forkStep, onjump, onexport }: Props = $props();
  const { source, title, fileName, damage, analyst, viewing } = $derived(study);
  const { replay, config } = $derived(viewing);
</script>

<PageHead title={lineUp(replay.players)} isCompact>
  <a href={home.href}>{home.label}</a> · {title} · {config.map.name} · seed “{replay.seed}”
  {#snippet actions()}
    {#if viewing.board.broadcast}
      <a class="button" title="Watch it as an audience would" href={broadcastHref(source)}>
        <Icon name="play" size={14} />Broadcast
      </a>
    {/if}
    {#if analyst}
      <button class="button" title="Export this frame as a scenario (X)" onclick={onexport}>
        <Icon name="flask" />Export frame
      </button>
    {/if}
    <a
      class="button"
      title="Play on from step {formatCount(forkStep)}"
      href="/fork?{new URLSearchParams({ source, step: String(forkStep) })}"
    >
      <Icon name="fork" />Fork
    </a>
    <a
      class="button"
      title="Find where another replay parts from this one"
      href="/compare?{new URLSearchParams({ left: source })}"
    >
      <Icon name="compare" />Compare
    </a>
    <Share {viewing} {step} />
    <button
      class="button square"
      aria-label="Download replay"
      title="Download replay"
      onclick={() => downloadReplay(replay, fileName)}
    >
      <Icon name="download" />
    </button>
  {/snippet}
</PageHead>

{#if damage}<Notice tone="caution"><b>This replay is damaged.</b> {damage}</Notice>{/if}
{#each replay.faults as fault, index (index)}
  <Notice tone="caution">
    <b>{viewing.names[fault.seat]}</b> failed in
    <button class="link" onclick={() => onjump(fault.step)}>step {formatCount(fault.step)}</button>, and {fault.lostSteps ===
    undefined
      ? 'idles from then on'
      : `lost ${counted(fault.lostSteps, 'step')} in all`}: <FaultText message={fault.message} />
  </Notice>
{/each}

<style>
  .link {
    text-decoration: underline;
    text-underline-offset: 3px;
  }
</style>
