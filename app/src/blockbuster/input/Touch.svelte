<!-- The stick has the left 40% of the width below 40% of the height, and the buttons the right edge below 45%. -->
<script lang="ts">
  import type { Button, Hands } from './hands.ts';

  const BUTTONS = { launch: 'Launch', boost: 'Boost', dive: 'Dive', menu: 'Menu' };

  const { hands, isOnLauncher }: { hands: Hands; isOnLauncher: boolean } = $props();
  let base: HTMLElement;
  /** The stick comes to where the thumb lands. */
  let grip = $state.raw<{ finger: number; x: number; y: number; shift: number[]; tilt: number[] } | null>(null);
  let pressed = $state<Partial<Record<Button, boolean>>>({});

  function take({ pointerId, clientX: x, clientY: y, currentTarget }: PointerEvent & { currentTarget: Element }): void {
    if (grip !== null) return;
    currentTarget.setPointerCapture(pointerId);
    const { left, top, width } = base.getBoundingClientRect();
    grip = { finger: pointerId, x, y, shift: [x - left - width / 2, y - top - width / 2], tilt: [0, 0] };
  }

  function tilt({ pointerId, clientX, clientY }: PointerEvent): void {
    if (grip?.finger !== pointerId) return;
    const [dx, dy] = [clientX - grip.x, clientY - grip.y];
    const reach = Math.max(base.offsetWidth / 2, Math.hypot(dx, dy));
    grip = { ...grip, tilt: [dx / reach, dy / reach] };
    hands.touchStick(dx / reach, dy / reach);
  }

  function drop({ pointerId }: PointerEvent): void {
    if (grip?.finger !== pointerId) return;
    grip = null;
    hands.touchStick(0, 0);
  }

  function press(button: Button, isDown: boolean): void {
    pressed[button] = isDown;
    hands.touch(button, isDown);
  }

  /** On a click, so that the finger's release cannot land on the card that opens. */
  function openMenu(): void {
    for (const isDown of [true, false]) hands.touch('menu', isDown);
  }

  $effect(() => () => hands.letGo('touch'));
</script>

<div class="zone" data-stick role="presentation" onpointerdown={take} onpointermove={tilt} onlostpointercapture={drop}>
  <div class="base" bind:this={base} style:translate={grip?.shift.map((px) => `${px}px`).join(' ')}>
    <i style:translate={grip?.tilt.map((share) => `${100 * share}%`).join(' ')}></i>
  </div>
</div>
<div class="buttons">
  {#each Object.entries(BUTTONS) as [name, label] (name)}
    {const button = $derived(name as Button)}
    <button
      class={[name, { pressed: pressed[button], spent: name === 'launch' && !isOnLauncher }]}
      onpointerdown={({ currentTarget, pointerId }) => {
        if (button === 'menu') return;
        currentTarget.setPointerCapture(pointerId);
        press(button, true);
      }}
      onlostpointercapture={() => press(button, false)}
      onclick={() => button === 'menu' && openMenu()}
      oncontextmenu={(event) => event.preventDefault()}
    >
      {label}
    </button>
  {/each}
</div>

<style>
  .zone {
    position: absolute;
    inset: 40% 60% 0 0;
    touch-action: none;
  }

  .base {
    position: absolute;
    bottom: calc(var(--gutter-bottom) + 1rem);
    left: calc(var(--gutter-left) + 0.4rem);
    display: grid;
    place-items: center;
    width: 7rem;
    height: 7rem;
    border: 0.15rem solid #fff4dc99;
    border-radius: 50%;
    background: #2b1a1240;
  }

  i {
    width: 50%;
    height: 50%;
    border-radius: 50%;
    background: #fff4dcd9;
    box-shadow: 0 0.2rem #00000040;
  }

  .buttons {
    position: absolute;
    right: var(--gutter-right);
    bottom: var(--gutter-bottom);
    display: flex;
    flex-flow: column-reverse wrap-reverse;
    align-content: start;
    align-items: center;
    gap: 0.55rem;
    max-height: calc(55% - var(--gutter-bottom));
  }

  button {
    width: max(52px, 3.6rem);
    height: max(52px, 3.6rem);
    border-radius: 50%;
    background: var(--blue);
    box-shadow:
      inset 0 0.14rem #ffffff59,
      0 0.22rem #00000059;
    color: #fff;
    font: 400 1rem var(--poster);
    touch-action: none;
  }

  .launch {
    width: max(84px, 5.8rem);
    height: max(84px, 5.8rem);
    background: var(--red);
    font-size: 1.4rem;
  }

  .dive {
    background: var(--green);
  }

  .menu {
    width: var(--target);
    height: var(--target);
    background: var(--panel);
    font-size: 0.85rem;
  }

  .pressed {
    translate: 0 0.15rem;
    filter: brightness(1.25);
  }

  .spent {
    opacity: 0.35;
  }

  @media (max-height: 520px) {
    .buttons {
      display: grid;
      grid-template-areas: '. menu' '. dive' 'boost launch';
      place-items: end center;
      gap: 0.4rem 0.8rem;
    }

    .launch {
      grid-area: launch;
    }

    .boost {
      grid-area: boost;
    }

    .dive {
      grid-area: dive;
    }

    .menu {
      grid-area: menu;
    }
  }
</style>
