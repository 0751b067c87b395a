<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import { t } from './strings/offer.ts';

  const { isLinked }: { isLinked: boolean } = $props();
</script>

<div>
  <span class={{ linked: isLinked }}><Icon name={isLinked ? 'check' : 'person'} /></span>
  <b>{isLinked ? t.linked : t.guest}</b>
  <p>{isLinked ? t.linkedSafety : t.guestRisk}</p>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.1rem 0.65rem;
  }

  span {
    display: grid;
    grid-row: span 2;
    place-items: center;
    width: 3rem;
    height: 3rem;
    border: var(--line);
    border-radius: 50%;
    background: var(--sun);
    box-shadow: inset 0 -0.2rem 0 var(--sun-deep);
    font-size: 1.35rem;
  }

  .linked {
    background: var(--teal);
    box-shadow: inset 0 -0.2rem 0 var(--teal-deep);
    color: #fff;
  }

  b {
    font: 400 1.25rem / 1.05 var(--display);
  }

  p {
    font-size: 0.95rem;
    line-height: 1.2;
  }
</style>
