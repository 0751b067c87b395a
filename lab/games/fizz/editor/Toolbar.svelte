<script lang="ts">
  import { SYMMETRIES, type Symmetry } from '../../../../sim/fizz/maps/symmetry.ts';
  import Icon from '../../../web/shell/Icon.svelte';

  interface Props {
    symmetry: Symmetry;
    onsymmetry: (symmetry: Symmetry) => void;
    canUndo: boolean;
    canRedo: boolean;
    onundo: () => void;
    onredo: () => void;
  }
  const { symmetry, onsymmetry, canUndo, canRedo, onundo, onredo }: Props = $props();

  const NAMES: Record<Symmetry, string> = {
    mirror_x: 'Left and right',
    mirror_y: 'Top and bottom',
    mirror_both: 'All four corners',
    rot180: 'Half turn',
    none: 'None',
  };

  /** A text field keeps its own undo. */
  function onkeydown(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const isTyping = event.target instanceof HTMLInputElement && event.target.type === 'text';
    if (!(event.ctrlKey || event.metaKey) || event.altKey || isTyping || !['z', 'y'].includes(key)) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) onredo();
    else onundo();
  }
</script>

<svelte:window {onkeydown} />

<div>
  <label>
    Symmetry
    <select class="input" bind:value={() => symmetry, onsymmetry}>
      {#each SYMMETRIES as one (one)}<option value={one}>{NAMES[one]}</option>{/each}
    </select>
  </label>
  <button class="button square" aria-label="Undo" title="Undo (Ctrl+Z)" aria-disabled={!canUndo} onclick={onundo}>
    <Icon name="again" />
  </button>
  <button class="button square redo" aria-label="Redo" title="Redo (Ctrl+Y)" aria-disabled={!canRedo} onclick={onredo}>
    <Icon name="again" />
  </button>
</div>

<style>
  div,
  label {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  label {
    min-width: 0;
    margin-right: auto;
    font-size: 0.875rem;
    font-weight: 600;
  }

  select {
    font-weight: 400;
  }

  button {
    flex: none;
  }

  @media (min-width: 561px) {
    div {
      flex-wrap: wrap;
    }

    label {
      display: grid;
      gap: 4px;
      width: 100%;
    }

    button {
      flex: 1;
    }
  }

  .redo {
    scale: -1 1;
  }
</style>
