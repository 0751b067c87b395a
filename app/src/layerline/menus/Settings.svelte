<script lang="ts">
  import LicenceList from '../../core/ui/LicenceList.svelte';
  import type { Settings } from '../save.ts';
  import Sheet from './Sheet.svelte';

  const LABELS: Readonly<Record<keyof Settings, string>> = {
    sound: 'Sound',
    music: 'Music',
    haptics: 'Haptics',
    reducedMotion: 'Reduced motion',
    highContrast: 'High contrast',
  };

  interface Props {
    /** As they are in force. */
    settings: Settings;
    onchange: (change: Partial<Settings>) => void;
    onreset: () => void;
    onclose: () => void;
  }
  const { settings, onchange, onreset, onclose }: Props = $props();
  let shown = $state<'settings' | 'reset' | 'licences'>('settings');
</script>

{#if shown === 'reset'}
  <Sheet title="Reset progress?" onclose={() => (shown = 'settings')}>
    <p>Every board is locked again, and the play log is erased. This cannot be undone.</p>
    <button class="primary" onclick={() => (shown = 'settings')}>Keep my progress</button>
    <button onclick={onreset}>Reset</button>
  </Sheet>
{:else if shown === 'licences'}
  <Sheet title="Licences" onclose={() => (shown = 'settings')}>
    <button class="primary" onclick={() => (shown = 'settings')}>Back</button>
    <LicenceList />
  </Sheet>
{:else}
  <Sheet title="Settings" {onclose}>
    {#each Object.entries(LABELS) as [key, label] (key)}
      {const isOn = $derived(settings[key as keyof Settings] === true)}
      <button role="switch" aria-checked={isOn} onclick={() => onchange({ [key]: !isOn })}>{label}<i></i></button>
    {/each}
    <div class="bar">
      <button onclick={() => (shown = 'reset')}>Reset progress</button>
      <button onclick={() => (shown = 'licences')}>Licences</button>
    </div>
    <p class="soft">Nothing leaves this device.</p>
    <button class="primary" onclick={onclose}>Done</button>
  </Sheet>
{/if}

<style>
  [role='switch'] {
    justify-content: space-between;
  }

  i {
    width: 2.9rem;
    height: 1.6rem;
    border: 1px solid var(--edge);
    border-radius: 1rem;
    background: radial-gradient(circle at 0.75rem, var(--soft-ink) 0.5rem, var(--room) 0.55rem);
  }

  [aria-checked='true'] i {
    background: radial-gradient(circle at 2.05rem, var(--room) 0.5rem, var(--live) 0.55rem);
  }

  .bar button {
    flex: 1;
  }
</style>
