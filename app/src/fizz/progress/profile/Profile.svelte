<script lang="ts">
  import { onMount } from 'svelte';
  import Screen from '../../ui/Screen.svelte';
  import AccountBlock from '../../account/AccountBlock.svelte';
  import LeagueBlock from '../../leagues/LeagueBlock.svelte';
  import Balance from '../Balance.svelte';
  import StaleMark from '../StaleMark.svelte';
  import { t } from '../strings/profile.ts';
  import { t as walletWords } from '../strings/wallet.ts';
  import { profile } from '../values.ts';
  import Waiting from '../Waiting.svelte';
  import Collection from './Collection.svelte';
  import PlayerCard from './PlayerCard.svelte';
  import Stats from './Stats.svelte';
  import Today from './Today.svelte';

  onMount(() => void profile.refresh());
</script>

<Screen title={walletWords.profile}>
  {#snippet corner()}<Balance />{/snippet}
  <StaleMark of={profile} />
  {#if profile.value === null}
    <Waiting text={profile.isStale ? null : t.loading} />
  {:else}
    <PlayerCard profile={profile.value} />
    {#if !profile.isStale}<Today today={profile.value.today} />{/if}
    <Stats stats={profile.value.stats} />
    <LeagueBlock />
    <Collection />
    <AccountBlock />
  {/if}
</Screen>
