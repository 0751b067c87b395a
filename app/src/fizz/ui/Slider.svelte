<script lang="ts">
  import { playCue } from './feedback.ts';

  interface Props {
    label: string;
    /** From 0 to 1. */
    value: number;
    onchange: (value: number) => void;
  }
  const { label, value, onchange }: Props = $props();
  const percent = $derived(Math.round(value * 100));
</script>

<label>
  <b>{label}</b>
  <input
    type="range"
    min="0"
    max="100"
    step="5"
    value={percent}
    style:--share={value}
    oninput={(event) => onchange(event.currentTarget.valueAsNumber / 100)}
    onchange={() => playCue('tap')}
  />
  <span class="figures" aria-hidden="true">{percent}</span>
</label>

<style>
  label {
    display: grid;
    grid-template-columns: 4.25rem 1fr 2rem;
    align-items: center;
    gap: 0.4rem;
  }

  b {
    font-size: 1.05rem;
    font-weight: 800;
  }

  span {
    text-align: right;
  }

  input {
    --filled: calc(0.9rem + var(--share) * (100% - 1.8rem));
    --track: linear-gradient(90deg, var(--teal) var(--filled), #cdb893 0);
    width: 100%;
    height: var(--target);
    margin: 0;
    border-radius: 0.5rem;
    background: none;
    appearance: none;
    cursor: pointer;
    touch-action: pan-y;
  }

  /* A browser drops a whole rule that names another's part, so each has its own. */
  input::-webkit-slider-runnable-track {
    box-sizing: border-box;
    height: 1.1rem;
    border: var(--line);
    border-radius: 1rem;
    background: var(--track);
  }

  input::-moz-range-track {
    box-sizing: border-box;
    height: 1.1rem;
    border: var(--line);
    border-radius: 1rem;
    background: var(--track);
  }

  input::-webkit-slider-thumb {
    width: 2rem;
    height: 2rem;
    margin-top: -0.64rem;
    border: var(--line);
    border-radius: 50%;
    background: var(--sun);
    box-shadow: inset 0 -0.22rem 0 var(--sun-deep);
    appearance: none;
  }

  input::-moz-range-thumb {
    box-sizing: border-box;
    width: 2rem;
    height: 2rem;
    border: var(--line);
    border-radius: 50%;
    background: var(--sun);
  }
</style>
