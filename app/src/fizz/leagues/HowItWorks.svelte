<script lang="ts">
  import type { LeagueRules } from '../../../../server/protocol/leagues.ts';
  import type { IconName } from '../../../art/fizz/icons.ts';
  import Icon from '../ui/Icon.svelte';
  import { t } from './strings.ts';

  /** `isWhole` adds what matters only to someone in a club. */
  const { rules, isWhole = false }: { rules: LeagueRules; isWhole?: boolean } = $props();
  const { clubSize, points, softCap } = $derived(rules);
  const lines = $derived.by(() => {
    const all: [IconName, string][] = [
      ['people', t.howClubs(clubSize)],
      ['star', t.howPoints(points.roundWon, points.matchFinished)],
      ['trophy', t.howMoves],
    ];
    if (isWhole) all.push(['flag', t.howTies], ['pause', t.howBreak]);
    if (isWhole && softCap.percent < 100) all.push(['clock', t.howCap(softCap.matches, softCap.percent)]);
    return all;
  });
</script>

<ul>
  {#each lines as [icon, text] (icon)}<li><i><Icon name={icon} /></i>{text}</li>{/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.55rem;
    font-size: 0.95rem;
    line-height: 1.15;
    text-align: left;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }

  i {
    display: grid;
    flex: none;
    place-items: center;
    width: 2rem;
    height: 2rem;
    border-radius: 0.65rem;
    background: var(--teal);
    color: var(--cream);
  }
</style>
