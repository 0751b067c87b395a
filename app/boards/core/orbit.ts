/** A free camera: it looks at a point from a distance. With y up, a yaw of 0 looks along z. Angles are in radians. */
export interface Orbit {
  readonly target: Place;
  readonly distance: number;
  readonly yaw: number;
  /** How far above the target it stands. */
  readonly pitch: number;
}

interface Place {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

const [LEAST_PITCH, MOST_PITCH] = [-0.3, 1.55];
const [LEAST_DISTANCE, MOST_DISTANCE] = [1.5, 90];

const held = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

export function orbitFrom(eye: Place, target: Place): Orbit {
  const [x, y, z] = [target.x - eye.x, target.y - eye.y, target.z - eye.z];
  return { target, distance: Math.hypot(x, y, z), yaw: Math.atan2(x, z), pitch: Math.atan2(-y, Math.hypot(x, z)) };
}

export function eyeOf({ target, distance, yaw, pitch }: Orbit): Place {
  const flat = distance * Math.cos(pitch);
  return {
    x: target.x - flat * Math.sin(yaw),
    y: target.y + distance * Math.sin(pitch),
    z: target.z - flat * Math.cos(yaw),
  };
}

/** As if the scene were dragged, by shares of the picture's width to the right and down. */
export function turnOrbit(orbit: Orbit, right: number, down: number): Orbit {
  return {
    ...orbit,
    yaw: orbit.yaw - Math.PI * right,
    pitch: held(orbit.pitch + Math.PI * down, LEAST_PITCH, MOST_PITCH),
  };
}

/** The same drag, sliding the target over the ground. */
export function panOrbit(orbit: Orbit, right: number, down: number): Orbit {
  const { target, distance, yaw } = orbit;
  const [sine, cosine] = [distance * Math.sin(yaw), distance * Math.cos(yaw)];
  return {
    ...orbit,
    target: { ...target, x: target.x + right * cosine + down * sine, z: target.z - right * sine + down * cosine },
  };
}

export function zoomOrbit(orbit: Orbit, closer: number): Orbit {
  return { ...orbit, distance: held(orbit.distance / closer, LEAST_DISTANCE, MOST_DISTANCE) };
}
