// The playroom in three.js, for the game and the lab alike. One scene and one viewpoint always give one picture.
import { Color, Object3D, Quaternion, Scene as ThreeScene, WebGLRenderer, type BatchedMesh } from 'three';
import { PARTS } from '../../../sim/blockbuster/airframe.ts';
import { layOutCity } from '../../../sim/blockbuster/city/layout.ts';
import type { BlockbusterConfig } from '../../../sim/blockbuster/config.ts';
import type { BlockbusterFrame, Pose } from '../../../sim/blockbuster/frame.ts';
import { STEPS_PER_SECOND } from '../../../sim/blockbuster/room.ts';
import { between } from '../../../sim/blockbuster/vectors.ts';
import { RED_UNTIL_STEPS, STEPS_A_WIND } from '../../../sim/blockbuster/winding.ts';
import { carveCity } from '../../art/blockbuster/blocks.ts';
import { woodMaterial } from '../../art/blockbuster/carving.ts';
import { carveToy } from '../../art/blockbuster/plane.ts';
import { buildPlayroom } from '../../art/blockbuster/playroom.ts';
import { carveTable } from '../../art/blockbuster/table.ts';
import type { Scene } from '../core/board.ts';
import { pointOf, type Viewpoint } from './director.ts';
import { Effects } from './effects.ts';
import { cameraAt } from './lens.ts';
import { Markers } from './markers.ts';

export type BlockbusterScene = Scene<BlockbusterConfig, BlockbusterFrame>;

const FULL_TURN = 2 * Math.PI;
/** In which a slipped spring spins the key back. */
const SLIP_STEPS = 18;

export class Diorama {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new ThreeScene();
  private readonly wood = woodMaterial();
  private readonly toy = carveToy(this.wood);
  private readonly effects = new Effects();
  private readonly markers = new Markers();
  private city: { readonly number: number; readonly mesh: BatchedMesh } | undefined;

  /** Throws where there is no WebGL 2. */
  constructor(readonly canvas: HTMLCanvasElement | OffscreenCanvas) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true });
    this.renderer.shadowMap.enabled = true;
    this.scene.background = new Color('#8fbfd0');
    const { whole, loose } = this.toy;
    this.scene.add(
      buildPlayroom(this.wood),
      carveTable(this.wood),
      whole,
      ...loose,
      this.effects.mesh,
      this.markers.group,
    );
  }

  /** The size is in the canvas's own pixels. */
  draw(scene: BlockbusterScene, viewpoint: Viewpoint, width: number, height: number, showsAim = true): void {
    const { frame, previous, blend, trail = [], linger = 0 } = scene;
    const now = frame.step - 1 + blend + linger;
    if (this.canvas.width !== width || this.canvas.height !== height) this.renderer.setSize(width, height, false);
    this.placeBlocks(scene);
    this.placeToy(scene, now);
    this.effects.show([...trail, previous, frame], now, showsAim);
    this.markers.show(frame, now / STEPS_PER_SECOND);
    this.renderer.render(this.scene, cameraAt(viewpoint, width / height));
  }

  dispose(): void {
    this.renderer.dispose();
  }

  private placeBlocks({ frame, previous, blend }: BlockbusterScene): void {
    if (this.city?.number !== frame.city) {
      this.city?.mesh.removeFromParent().dispose();
      this.city = { number: frame.city, mesh: carveCity(layOutCity(frame.city), this.wood) };
      this.scene.add(this.city.mesh);
    }
    const [{ mesh }, spot] = [this.city, new Object3D()];
    frame.blocks.forEach((pose, block) => {
      place(spot, previous.blocks[block], pose, blend);
      spot.updateMatrix();
      mesh.setMatrixAt(block, spot.matrix).setVisibleAt(block, spot.visible);
    });
  }

  private placeToy({ frame, previous, blend }: BlockbusterScene, now: number): void {
    const { whole, parts, loose, propellers, key } = this.toy;
    const { pose, lost, heldSteps, isGrounded, throw: bought } = frame.plane;
    place(whole, previous.planeNumber === frame.planeNumber ? previous.plane.pose : null, pose, blend);
    PARTS.forEach(({ name }, part) => {
      parts[part].visible = !lost.includes(name);
      place(loose[part], previous.looseParts[part], frame.looseParts[part], blend);
    });

    const isRunning = frame.phase === 'flight' && !isGrounded;
    const isStrained = frame.phase === 'wind' && bought.isOverwound;
    const slipped = Math.min(1, Math.max(0, heldSteps - RED_UNTIL_STEPS) / SLIP_STEPS);
    const turns = (Math.min(heldSteps, RED_UNTIL_STEPS) / STEPS_A_WIND) * (1 - slipped);
    key.rotation.set(0, isRunning ? -0.15 * now : FULL_TURN * turns, isStrained ? 0.13 * Math.sin(2.1 * now) : 0);
    if (isStrained) whole.rotateZ(0.025 * Math.sin(2.7 * now));
    for (const propeller of propellers) propeller.rotation.z = isRunning ? 0.9 * now : 0.6 + turns;
  }
}

function place(object: Object3D, from: Pose | null, to: Pose | null, blend: number): void {
  object.visible = to !== null;
  if (to === null) return;
  const start = from ?? to;
  object.position.copy(between(pointOf(start), pointOf(to), blend));
  object.quaternion.fromArray(start, 3).slerp(new Quaternion().fromArray(to, 3), blend).normalize();
}
