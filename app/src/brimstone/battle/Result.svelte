<script lang="ts">
  import { CAMPAIGN } from '../../../../sim/brimstone/data/shipped.generated.ts';
  import { formatReplay } from '../../../../sim/core/replay/format.ts';
  import { shareFile } from '../../core/native/share.ts';
  import Card from '../menus/Card.svelte';
  import Scroll from '../menus/Scroll.svelte';
  import { captionOfCard, verdictOf } from './captions.ts';
  import { PLAYER, type Duel } from './duel.ts';

  interface Props {
    duel: Duel;
    earned: readonly string[];
    /** To the camp before an encounter, or home. */
    onleave: (encounter?: number) => void;
  }
  const { duel, earned, onleave }: Props = $props();
  const { frame, view } = $derived(duel.moment);
  const verdict = $derived(verdictOf(frame.result!));
  const isWon = $derived(frame.result?.winner === PLAYER);
  const isLast = $derived(duel.index === CAMPAIGN.encounters.length - 1);
  const save = (): void => void shareFile(`brimstone-${duel.seed}.json`, formatReplay(duel.replay));
</script>

<Scroll title={verdict.title}>
  <p class="middle">{verdict.lines[0]} {isWon && isLast ? 'The fires go out, and the campaign is won.' : ''}</p>
  {#if earned.length > 0}<p class="middle"><b>You earn</b></p>{/if}
  {#each earned as id, at (id)}
    {const card = $derived(view.battle.rules.byId.get(id)!)}
    <div class="prize" style:animation-delay="{0.15 * (at + 1)}s">
      <Card {card} isChosen />
      <p class="faint">{captionOfCard(card).lines[0]}<br /><b>{captionOfCard(card).lines[1]}</b></p>
    </div>
  {/each}
  <p class="middle faint">{frame.turn} turns · seed {duel.seed}</p>
  {#snippet actions()}
    <button class="key" onclick={save}>Save replay</button>
    <button class="key go" onclick={() => onleave(!isWon ? duel.index : isLast ? undefined : duel.index + 1)}>
      {isWon ? 'Onward' : 'Try again'}
    </button>
  {/snippet}
</Scroll>

<style>
  .middle {
    text-align: center;
  }

  b {
    color: var(--bone);
  }

  .prize {
    display: grid;
    grid-template-columns: 5.4rem 1fr;
    align-items: center;
    gap: 0.8rem;
    animation: turn-up 0.35s backwards;
  }

  @keyframes turn-up {
    from {
      opacity: 0;
      rotate: x 80deg;
    }
  }
</style>
