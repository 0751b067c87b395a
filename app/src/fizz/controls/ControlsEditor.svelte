<!-- The match's own layout, on which the controls can be dragged about. -->
<script lang="ts">
  import { SHIPPED_MAPS } from '../../../../sim/fizz/maps/shipped.generated.ts';
  import { drawBackdrop } from '../../../boards/fizz/pictures.ts';
  import { useScreen } from '../../core/navigation/screen.ts';
  import Button from '../ui/Button.svelte';
  import Canvas from '../../core/ui/Canvas.svelte';
  import Panel from '../ui/Panel.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import { layOutMatch, styleOf } from '../match/layout.ts';
  import { currentViewport } from '../match/viewport.ts';
  import { CONTROL_SIZE, type ControlPlaces } from '../save/format.ts';
  import { save } from '../save/save.ts';
  import MapPicture from '../shell/MapPicture.svelte';
  import ButtonFace from './ButtonFace.svelte';
  import type { Spot } from './directions.ts';
  import { discStyle, placeControls, shareAt, zoneOf, type ControlName } from './places.ts';
  import StickFace from './StickFace.svelte';
  import { t } from './strings.ts';

  const USUAL: ControlPlaces = { size: 1, stick: null, drop: null, kick: null };
  const SIZES = [CONTROL_SIZE.least, 1, 1.15, CONTROL_SIZE.most];
  const NAMES = ['stick', 'drop', 'kick'] as const;
  const NUDGES: Readonly<Record<string, Spot | undefined>> = {
    ArrowUp: { x: 0, y: -8 },
    ArrowDown: { x: 0, y: 8 },
    ArrowLeft: { x: -8, y: 0 },
    ArrowRight: { x: 8, y: 0 },
  };
  const [map] = SHIPPED_MAPS;

  const screen = useScreen();
  const leftHanded = $derived(save.get('settings').leftHanded);
  const layout = $derived(layOutMatch(currentViewport(), leftHanded));
  /** Runs ahead of the save during a drag. */
  let places = $derived(save.get('settings').controlPlaces);
  const discs = $derived(placeControls(layout, places, leftHanded));
  let drag: { name: ControlName; pointer: number; grip: Spot } | null = null;

  function grab(name: ControlName, { pointerId, clientX, clientY }: PointerEvent): void {
    drag ??= { name, pointer: pointerId, grip: { x: clientX - discs[name].x, y: clientY - discs[name].y } };
  }

  function moveTo(name: ControlName, spot: Spot): void {
    places = { ...places, [name]: shareAt(spot, zoneOf(layout, name), leftHanded) };
  }

  function follow({ pointerId, clientX, clientY }: PointerEvent): void {
    if (drag?.pointer === pointerId) moveTo(drag.name, { x: clientX - drag.grip.x, y: clientY - drag.grip.y });
  }

  function letGo({ pointerId }: PointerEvent): void {
    if (drag?.pointer !== pointerId) return;
    drag = null;
    save.set('settings', { controlPlaces: places });
  }

  function nudge(name: ControlName, event: KeyboardEvent): void {
    const by = NUDGES[event.key];
    if (by === undefined) return;
    event.preventDefault();
    moveTo(name, { x: discs[name].x + by.x, y: discs[name].y + by.y });
    save.set('settings', { controlPlaces: places });
  }
</script>

<svelte:window onpointermove={follow} onpointerup={letGo} onpointercancel={letGo} />

<main>
  <Canvas draw={(context, { width, height }) => drawBackdrop(context, map.pack, width, height, layout.field)} />
  <div class="field" style={styleOf(layout.field)} data-field>
    <MapPicture {map} />
  </div>
  <div class="sheet" style={styleOf(layout.field)}>
    <h1 class="outlined">{t.editor}</h1>
    <Panel>
      <p>{t.advice}</p>
      <Segmented
        label={t.size}
        isLabelHidden
        options={SIZES.map((value, index) => ({ value, label: t.sizes[index] }))}
        value={places.size}
        onchange={(size) => save.set('settings', { controlPlaces: { ...places, size } })}
      />
      <Toggle label={t.leftHanded} checked={leftHanded} onchange={(on) => save.set('settings', { leftHanded: on })} />
      <div class="buttons">
        <Button size="small" onclick={() => save.set('settings', { controlPlaces: USUAL })}>{t.reset}</Button>
        <Button size="small" tone="sun" icon="check" data-primary onclick={() => screen.back()}>{t.done}</Button>
      </div>
    </Panel>
  </div>
  {#each layout.shape === 'wide' ? [layout.moveZone, layout.buttonZone] : [layout.moveZone] as zone, index (index)}
    <div class="zone" style={styleOf(zone)}></div>
  {/each}
  {#each NAMES as name (name)}
    <button
      type="button"
      aria-label={t.controls[name]}
      style={discStyle(discs[name])}
      data-control={name}
      onpointerdown={(event) => grab(name, event)}
      onkeydown={(event) => nudge(name, event)}
    >
      {#if name === 'stick'}<StickFace />{:else}<ButtonFace {name} />{/if}
    </button>
  {/each}
</main>

<style>
  main {
    position: absolute;
    inset: 0;
  }

  .field,
  .sheet,
  .zone,
  button {
    position: absolute;
  }

  .sheet {
    display: grid;
    grid-template-columns: minmax(0, 19rem);
    place-content: center;
    gap: 0.5rem;
    padding: 0 0.5rem;
    background: #140a1e99;
  }

  h1 {
    font-size: 1.75rem;
    text-align: center;
  }

  p {
    text-align: center;
  }

  .buttons {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }

  .zone {
    border: 0.15rem dashed var(--cream);
    border-radius: 1rem;
    background: #140a1e59;
  }

  button {
    border-radius: 50%;
    cursor: grab;
    touch-action: none;
  }
</style>
