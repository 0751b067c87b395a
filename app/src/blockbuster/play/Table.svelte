<!-- The picture, and the clock that drives the game. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { Diorama } from '../../../boards/blockbuster/diorama.ts';
  import { direct, showOff } from '../../../boards/blockbuster/director.ts';
  import { STEPS_PER_SECOND } from '../../../../sim/blockbuster/room.ts';
  import type { Operator } from './operator.ts';
  import { Sharpness } from './sharpness.ts';
  import type { Sitting } from './sitting.ts';

  interface Props {
    sitting: Sitting;
    operator: Operator;
    mode: 'title' | 'play' | 'still';
    /** Before each picture. */
    ontick: (elapsedMs: number) => void;
    onfailure: () => void;
  }
  const { sitting, operator, mode, ontick, onfailure }: Props = $props();
  const prefersStillness = new MediaQuery('prefers-reduced-motion: reduce');

  function run(canvas: HTMLCanvasElement): (() => void) | undefined {
    let diorama: Diorama;
    try {
      diorama = new Diorama(canvas);
    } catch {
      return void onfailure();
    }
    const sharpness = new Sharpness(devicePixelRatio);
    let [lastMs, drawn] = [performance.now(), ''];
    // A context that comes back is empty.
    canvas.addEventListener('webglcontextrestored', () => (drawn = ''));

    let request = requestAnimationFrame(function paint(nowMs) {
      request = requestAnimationFrame(paint);
      const elapsedMs = Math.max(0, nowMs - lastMs);
      lastMs = nowMs;
      ontick(elapsedMs);
      const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
        Math.ceil(side * sharpness.ratio),
      );
      if (mode === 'still' && drawn === `${width} ${height}`) return;
      drawn = `${width} ${height}`;
      sharpness.count(elapsedMs);

      const { scene } = sitting;
      const isSteady = prefersStillness.current;
      const seconds = isSteady ? 0 : mode === 'title' ? nowMs / 1000 : (scene.linger ?? 0) / STEPS_PER_SECOND;
      const wanted = mode === 'title' ? showOff(seconds) : direct(scene.frame, seconds);
      diorama.draw(
        scene,
        operator.follow(wanted, mode === 'still' ? 0 : elapsedMs, isSteady),
        width,
        height,
        mode !== 'title',
      );
    });
    return () => {
      cancelAnimationFrame(request);
      diorama.dispose();
    };
  }
</script>

<canvas {@attach run}></canvas>

<style>
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
</style>
