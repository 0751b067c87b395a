<script lang="ts">
  interface Props {
    label: string;
    step: number;
    steps: number;
    onchange: (step: number) => void;
  }
  const { label, step, steps, onchange }: Props = $props();
  const id = $props.id();

  // Not while typing, when the first digit of 1200 would drag the other end to step 1.
  function commit({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    onchange(field.valueAsNumber);
    field.valueAsNumber = step;
  }
</script>

<label for={id}>{label}</label>
<div>
  <input type="range" aria-label={label} min="0" max={steps} bind:value={() => step, onchange} />
  <input class="input figure" type="number" {id} min="0" max={steps} value={step} onchange={commit} />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 5.25rem;
    align-items: center;
    gap: 12px;
  }

  [type='range'] {
    height: 28px;
    cursor: pointer;
  }
</style>
