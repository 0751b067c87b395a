<script lang="ts">
  import { USUAL_HYPOTHESES } from '../../stats/hypotheses.ts';
  import type { Draft, Problems } from './draft.ts';
  import TextField from './TextField.svelte';

  const FIELDS = [
    { key: 'elo0', label: 'H0: lead in Elo', hint: 'The new bot leads by this much or less.' },
    {
      key: 'elo1',
      label: 'H1: lead in Elo',
      hint: 'It leads by this much or more. Half the gap takes four times the matches.',
    },
    { key: 'alpha', label: 'Alpha', hint: 'The chance of accepting H1 wrongly.' },
    { key: 'beta', label: 'Beta', hint: 'The chance of accepting H0 wrongly.' },
  ] as const;

  let { texts = $bindable(), problems }: { texts: Draft['hypotheses']; problems: Problems } = $props();
</script>

{#each FIELDS as { key, label, hint } (key)}
  <TextField
    {label}
    {hint}
    placeholder={String(USUAL_HYPOTHESES[key])}
    problem={problems[key]}
    bind:value={texts[key]}
  />
{/each}
