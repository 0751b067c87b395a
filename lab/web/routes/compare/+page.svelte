<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { compareHref, type Sides } from '../../compare/address.ts';
  import Compare from '../../compare/Compare.svelte';
  import { Comparison } from '../../compare/comparison.ts';
  import { openSource } from '../../compare/open.ts';
  import { opening } from '../../compare/opening.svelte.ts';
  import Slot from '../../compare/Slot.svelte';
  import Icon from '../../shell/Icon.svelte';
  import Notice from '../../shell/Notice.svelte';
  import PageHead from '../../shell/PageHead.svelte';

  const sources = $derived({ left: page.url.searchParams.get('left'), right: page.url.searchParams.get('right') });
  const leftSide = opening(() => sources.left, openSource);
  const rightSide = opening(() => sources.right, openSource);
  const left = $derived(leftSide.reading.value);
  const right = $derived(rightSide.reading.value);
  const comparison = $derived(left && right && new Comparison(left.viewing, right.viewing));
  const areOtherGames = $derived(comparison?.finding.kind === 'games');
  let isChoosing = $state(false);

  async function choose(changed: Partial<Sides>): Promise<void> {
    await goto(compareHref({ ...sources, ...changed }));
    isChoosing = false;
  }
</script>

<PageHead title="Compare">
  Two replays on one clock, and the first step at which they part.
  {#snippet actions()}
    {#if comparison && !areOtherGames}
      <button class="button" onclick={() => (isChoosing = !isChoosing)}>
        <Icon name={isChoosing ? 'left' : 'upload'} />{isChoosing ? 'Back to the boards' : 'Change replays'}
      </button>
    {/if}
  {/snippet}
</PageHead>

{#if left && right && comparison && !areOtherGames && !isChoosing}
  {#each [left, right] as { damage }, side (side)}
    {#if damage}<Notice tone="caution">{damage}</Notice>{/if}
  {/each}
  {#key comparison}<Compare {left} {right} {comparison} />{/key}
{:else}
  {#if left && right && areOtherGames}
    <Notice>
      The left is a match of {left.viewing.script.game.title} and the right one of {right.viewing.script.game.title}.
      Choose two replays of one game.
    </Notice>
  {/if}
  <div>
    <Slot title="Left" source={sources.left} reading={leftSide.reading} onpick={(left) => choose({ left })} />
    <Slot title="Right" source={sources.right} reading={rightSide.reading} onpick={(right) => choose({ right })} />
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    align-items: start;
    gap: var(--gap);
  }
</style>
