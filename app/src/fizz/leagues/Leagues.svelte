<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Screen from '../ui/Screen.svelte';
  import Notice from '../online/Notice.svelte';
  import { attempt, network, online } from '../online/service.ts';
  import StaleMark from '../progress/StaleMark.svelte';
  import { equippedOutfit } from '../save/save.ts';
  import { nav } from '../shell/nav.ts';
  import ClubHeader from './ClubHeader.svelte';
  import ClubList from './ClubList.svelte';
  import { countdownOf } from './countdown.ts';
  import HowItWorks from './HowItWorks.svelte';
  import Invitation from './Invitation.svelte';
  import { deviceTime, league, refreshIfDue } from './league.ts';
  import { t } from './strings.ts';
  import Waiting from './Waiting.svelte';
  import WeekNotice from './WeekNotice.svelte';

  const heard = $derived(league.value);
  const countdown = $derived(heard === null ? null : countdownOf(heard, league.isStale, deviceTime()));
  const { connection, joining } = $derived(online.get());
  let isExplaining = $state(false);

  onMount(() => void league.refresh());
  $effect(() => {
    const deviceMs = deviceTime();
    untrack(() => refreshIfDue(deviceMs));
  });
</script>

{#snippet notices()}
  <StaleMark of={league} />
  {#if countdown?.state === 'closed' && heard?.bestTier}<Notice icon="clock" text={t.calculating} />{/if}
{/snippet}

<!-- A strip of rewards would go between the header and the notices. -->
{#snippet pinned()}
  {#if heard?.club && countdown}<ClubHeader tier={heard.tier} club={heard.club} {countdown} />{/if}
  {@render notices()}
{/snippet}

{#snippet footer()}
  <Button
    tone="sun"
    icon="play"
    isWide
    data-primary
    disabled={connection !== 'online' || joining !== null}
    onclick={() => attempt(network.quickMatch(equippedOutfit()))}
  >
    {t.quickMatch}
  </Button>
{/snippet}

<Screen
  title={t.title}
  pinned={heard?.club ? pinned : undefined}
  footer={heard?.club === null && nav.isResting ? footer : undefined}
>
  {#snippet corner()}
    {#if heard?.club}<Button icon="help" aria-label={t.howTitle} onclick={() => (isExplaining = true)} />{/if}
  {/snippet}

  {#if heard === null}
    <Waiting hasFailed={league.isStale} isLoading={league.isLoading} onretry={() => league.refresh()} />
  {:else if heard.club === null}
    {@render notices()}
    <Invitation league={heard} />
  {:else}
    {#key heard.club.id}<ClubList tier={heard.tier} club={heard.club} />{/key}
    <p>{t.nextWeek}</p>
  {/if}
</Screen>

{#if isExplaining && heard !== null}
  <Dialog title={t.howTitle} onclose={() => (isExplaining = false)}>
    <HowItWorks rules={heard.rules} isWhole />
    {#snippet actions()}
      <Button tone="teal" cue="back" data-primary onclick={() => (isExplaining = false)}>{t.close}</Button>
    {/snippet}
  </Dialog>
{/if}
<WeekNotice />

<style>
  p {
    padding: 0.4rem 0.75rem;
    border-radius: var(--radius);
    background: var(--night);
    font-size: 0.9rem;
    text-align: center;
  }
</style>
