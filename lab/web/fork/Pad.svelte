<!-- A game's buttons: the help for its keys, a light for each that counts, and a pad for a finger. -->
<script lang="ts">
  import type { ControlButton } from '../../../app/boards/core/controls.ts';

  interface Props {
    buttons: readonly ControlButton[];
    pressed: readonly ControlButton[];
    onpress: (holder: string, button: ControlButton) => void;
    onrelease: (holder: string) => void;
  }
  const { buttons, pressed, onpress, onrelease }: Props = $props();
  const holderOf = ({ pointerId }: PointerEvent): string => `pointer ${pointerId}`;

  function press(event: PointerEvent & { currentTarget: HTMLElement }, button: ControlButton): void {
    // Captured, so that the release arrives wherever the pointer has wandered.
    event.currentTarget.setPointerCapture(event.pointerId);
    onpress(holderOf(event), button);
  }
</script>

<div role="group" aria-label="Controls">
  {#each buttons as button (button.label)}
    <button
      tabindex="-1"
      aria-pressed={pressed.includes(button)}
      style:grid-area="{button.place.row} / {button.place.column}"
      onpointerdown={(event) => press(event, button)}
      onlostpointercapture={(event) => onrelease(holderOf(event))}
      oncontextmenu={(event) => event.preventDefault()}
    >
      <b>{button.label}</b>
      <span class="wide-only">{Object.values(button.keys).join(' ')}</span>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    gap: 5px;
  }

  button {
    display: grid;
    place-content: center;
    height: 46px;
    border: 1px solid var(--line);
    border-bottom-width: 3px;
    border-radius: 9px;
    background: var(--well);
    line-height: 1.25;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }

  b {
    font-size: 0.8125rem;
    font-weight: 600;
  }

  span {
    font-size: 0.75rem;
    opacity: 0.75;
  }

  [aria-pressed='true'] {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
