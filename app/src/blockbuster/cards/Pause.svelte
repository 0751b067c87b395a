<script lang="ts">
  import type { BlockbusterFrame } from '../../../../sim/blockbuster/frame.ts';
  import type { Settings } from '../save.ts';
  import Card from './Card.svelte';
  import Stats from './Stats.svelte';

  const SWITCHES = { sound: 'Sound', upClimbs: 'Up climbs' };

  interface Props {
    frame: BlockbusterFrame;
    planes: number;
    settings: Settings;
    onchange: (change: Partial<Settings>) => void;
    onresume: () => void;
    onrestart: () => void;
    onhowto: () => void;
    ontitle: () => void;
  }
  const { frame, planes, settings, onchange, onresume, onrestart, onhowto, ontitle }: Props = $props();
</script>

<Card name="pause" see={0.55}>
  <h1>Paused</h1>
  <div class="panel">
    <Stats
      stats={{ Score: frame.total.score, Plane: `${frame.planeNumber} of ${planes}`, Towers: frame.total.towers }}
    />
  </div>
  <div class="rows"><button class="row" data-primary onclick={onresume}>Resume</button></div>
  <div class="rows">
    <button class="row" onclick={onrestart}>Restart</button>
    <button class="row" onclick={onhowto}>How to play</button>
    <button class="row" onclick={ontitle}>Title</button>
  </div>
  <div class="rows">
    {#each Object.entries(SWITCHES) as [key, label] (key)}
      {const isOn = $derived(settings[key as keyof Settings])}
      <button class="row" role="switch" aria-checked={isOn} onclick={() => onchange({ [key]: !isOn })}>
        {label} <span class={['chip', { touch: isOn }]} aria-hidden="true">{isOn ? 'On' : 'Off'}</span>
      </button>
    {/each}
  </div>
</Card>
