<!-- What the pages of all forms share: the head, the choice of a game, and that game's offer. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import type { GameOffer } from '../../serve/protocol.ts';
  import { fetchGames } from '../client/api.ts';
  import { live } from '../client/live.svelte.ts';
  import Loaded from '../shell/Loaded.svelte';
  import PageHead from '../shell/PageHead.svelte';
  import Kinds from './Kinds.svelte';

  interface Props {
    kind: ComponentProps<typeof Kinds>['current'];
    title: string;
    about: string;
    /** The id of the game to begin with. */
    game?: string;
    form: Snippet<[GameOffer]>;
  }
  const { kind, title, about, game, form }: Props = $props();
  const games = live(() => ({ load: fetchGames }));
  const offers = $derived((games.reading.value ?? []).filter(({ seats }) => kind === 'sweep' || seats.max > 1));
  let chosen = $derived(
    Math.max(
      0,
      offers.findIndex(({ id }) => id === game),
    ),
  );
</script>

<PageHead {title}>
  {about}
  {#snippet actions()}
    {#if offers.length > 1}
      <select class="input" aria-label="Game" bind:value={chosen}>
        {#each offers as { id, title }, index (id)}<option value={index}>{title}</option>{/each}
      </select>
    {/if}
    <Kinds current={kind} />
  {/snippet}
</PageHead>

<Loaded reading={games.reading} what="form">
  {#key chosen}{@render form(offers[chosen])}{/key}
</Loaded>
