<script lang="ts">
  import type { Rules } from '../../../../sim/brimstone/rules.ts';
  import Portrait from './Portrait.svelte';
  import Scroll from './Scroll.svelte';

  const { rules, onclose }: { rules: Rules; onclose: () => void } = $props();
  const { unitCap, criticalDamage } = $derived(rules.knobs);
  const points = $derived([
    [
      'hero',
      'Defeat the enemy hero',
      'It stands above the board. Attack it from the two middle lanes, and guard your own.',
    ],
    ['unit', 'Deploy', `On your hero's turn, play one card. Field up to ${unitCap}. The defeated return to your deck.`],
    [
      'turret',
      'Move, then attack',
      'Each piece has its own turn, in the order on the left. Low delay means more turns.',
    ],
    [
      'unit',
      'Roll a d20',
      `You see the chance before you confirm. A 20 adds ${criticalDamage} damage. Shots need a clear line.`,
    ],
    ['terrain', 'Break altars', 'Their bonus ends when they fall. Tap anything to read what it does.'],
  ]);
</script>

<Scroll title="How to play">
  {#each points as [role, title, text], at (title)}
    {const pictured = $derived(rules.blueprints.filter((one) => one.role === role))}
    <div class="point">
      <span><Portrait look={pictured.at(at % pictured.length)?.look ?? null} /></span>
      <p class="faint"><b>{title}</b>{text}</p>
    </div>
  {/each}
  {#snippet actions()}<button class="key go" onclick={onclose}>Got it</button>{/snippet}
</Scroll>

<style>
  .point {
    display: grid;
    grid-template-columns: 3.4rem 1fr;
    align-items: center;
    gap: 0.7rem;
  }

  span {
    height: 3.4rem;
    overflow: hidden;
    border-radius: 0.6rem;
  }

  b {
    display: block;
    color: var(--bone);
    font-size: 1.05rem;
  }
</style>
