import type { BlockbusterConfig } from '../../../sim/blockbuster/config.ts';
import type { BlockbusterFrame } from '../../../sim/blockbuster/frame.ts';
import { RED } from '../../art/blockbuster/palette.ts';
import type { Board } from '../core/board.ts';
import { eyeOf, orbitFrom, type Orbit } from '../core/orbit.ts';
import { Diorama } from './diorama.ts';
import { blendViewpoints, direct, type Viewpoint } from './director.ts';
import { cameraAt } from './lens.ts';
import { thingsIn } from './things.ts';

const SIZE = { width: 13, height: 14 };
const SIGNS = Object.entries({ launch: 'W', boost: 'B', dive: 'D', left: '←', right: '→', up: '↑', down: '↓' });

let shared: Diorama | null | undefined;

/** A page may have only a few WebGL contexts, so all its boards are copied from one. Null where there is no WebGL 2. */
function sharedDiorama(): Diorama | null {
  try {
    return shared === undefined ? (shared = new Diorama(new OffscreenCanvas(1, 1))) : shared;
  } catch {
    return (shared = null);
  }
}

function viewpointOf(frame: BlockbusterFrame, orbit: Orbit | undefined): Viewpoint {
  return orbit === undefined ? direct(frame) : { eye: eyeOf(orbit), target: orbit.target };
}

export const board: Board<BlockbusterConfig, BlockbusterFrame> = {
  seats: [{ colour: RED, badge: 'circle' }],
  highlights: ['launch', 'slip', 'partLost', 'towerToppled', 'wreck', 'roundEnd'],
  size: () => SIZE,
  draw(surface, scene, pixelsPerUnit) {
    const { frame, previous, blend, orbit } = scene;
    const [width, height] = [SIZE.width * pixelsPerUnit, SIZE.height * pixelsPerUnit];
    const diorama = sharedDiorama();
    if (diorama === null) return surface.fillRect(0, 0, width, height);
    const from = viewpointOf(previous.planeNumber === frame.planeNumber ? previous : frame, orbit);
    diorama.draw(scene, blendViewpoints(from, viewpointOf(frame, orbit), blend), width, height);
    surface.drawImage(diorama.canvas, 0, 0);
  },
  status: (_config, { planeNumber, secondsLeft, phase, chain, multiplier, stars }) => ({
    stage: `Plane ${planeNumber}`,
    clock: phase === 'wind' || phase === 'flight' ? `${secondsLeft.toFixed(1)} s` : 'Down',
    alert: sharedDiorama() === null ? 'The picture needs WebGL 2' : chain > 0 ? `Chain ×${multiplier}` : null,
    result: phase === 'over' ? { winner: stars > 0 ? 0 : null } : null,
  }),
  seatStatus: (_config, { stars, total, plane }) => ({
    score: stars,
    target: 3,
    isOut: false,
    conditions: [plane.isBoosting && 'Boost', plane.isDiving && 'Dive', plane.throw.isOverwound && 'Overwound'].filter(
      (word) => word !== false,
    ),
    stats: [
      { label: 'Points', value: total.score.toLocaleString('en-GB') },
      { label: 'Towers', value: String(total.towers) },
      { label: 'Speed', value: plane.speed.toFixed(1) },
    ],
  }),
  things: (_config, frame, orbit) =>
    thingsIn(frame, cameraAt(viewpointOf(frame, orbit), SIZE.width / SIZE.height), SIZE),
  areaAt: ([x, y]) => ({ x, y, width: 1, height: 1 }),
  signOf: (action) => ({
    text: SIGNS.find(([word]) => action.includes(word))?.[1] ?? '',
    isStressed: action.includes('launch'),
  }),
  orbitOf(frame) {
    const { eye, target } = direct(frame);
    return orbitFrom(eye, target);
  },
};
