<script lang="ts">
  import LicenceList from '../../core/ui/LicenceList.svelte';
  import type { Progress, Settings } from '../save.ts';
  import Scroll from './Scroll.svelte';

  const SWITCHES: readonly (readonly [keyof Settings, string])[] = [
    ['realClock', 'Clock counts my thinking'],
    ['quick', 'Quick animations'],
    ['reducedMotion', 'Reduced motion'],
    ['sound', 'Sound'],
    ['music', 'Music'],
    ['haptics', 'Haptics'],
  ];

  interface Props {
    progress: Progress;
    /** As they are in force. */
    settings: Settings;
    onreset: () => void;
    onclose: () => void;
  }
  const { progress, settings, onreset, onclose }: Props = $props();
  let isResetting = $state(false);
</script>

{#if isResetting}
  <Scroll title="Start again?">
    <p>Every encounter is locked again, and the cards that you earned are lost.</p>
    {#snippet actions()}
      <button class="key go" onclick={() => (isResetting = false)}>Keep my progress</button>
      <button class="key" onclick={onreset}>Reset</button>
    {/snippet}
  </Scroll>
{:else}
  <Scroll title="Settings">
    {#each SWITCHES as [name, label] (name)}
      <button
        class="key"
        role="switch"
        aria-checked={settings[name]}
        onclick={() => progress.set('settings', { [name]: !settings[name] })}
      >
        {label}<b aria-hidden="true">{settings[name] ? 'On' : 'Off'}</b>
      </button>
    {/each}
    <details class="faint">
      <summary>Licences</summary>
      <LicenceList />
    </details>
    {#snippet actions()}
      <button class="key" onclick={() => (isResetting = true)}>Reset progress</button>
      <button class="key go" onclick={onclose}>Done</button>
    {/snippet}
  </Scroll>
{/if}

<style>
  [role='switch'] {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  [aria-checked='true'] b {
    color: var(--sulphur);
  }

  summary {
    padding-block: 15px;
  }
</style>
