import { vector, type Rotation, type Vector } from './vectors.ts';

const [POSITION, ROTATION, VELOCITY, SPIN, STRIDE] = [0, 3, 7, 10, 13];
/** In a list of poses, each has a position and then a rotation. */
export const POSE_NUMBERS = VELOCITY;

/** Every body's place and speed after the last step, so that only a step needs Rapier. */
export class Motion {
  constructor(readonly numbers: Float32Array) {}

  static of(bodies: number): Motion {
    return new Motion(new Float32Array(bodies * STRIDE));
  }

  copy(): Motion {
    return new Motion(this.numbers.slice());
  }

  position(body: number): Vector {
    return this.read(body * STRIDE + POSITION);
  }

  rotation(body: number): Rotation {
    const { numbers } = this;
    const at = body * STRIDE + ROTATION;
    return { x: numbers[at], y: numbers[at + 1], z: numbers[at + 2], w: numbers[at + 3] };
  }

  velocity(body: number): Vector {
    return this.read(body * STRIDE + VELOCITY);
  }

  spin(body: number): Vector {
    return this.read(body * STRIDE + SPIN);
  }

  pose(body: number): Float32Array {
    return this.numbers.subarray(body * STRIDE, body * STRIDE + POSE_NUMBERS);
  }

  setPose(body: number, position: Vector, rotation: Rotation): void {
    this.write(body * STRIDE + POSITION, position);
    this.write(body * STRIDE + ROTATION, rotation);
    this.numbers[body * STRIDE + ROTATION + 3] = rotation.w;
  }

  setSpeeds(body: number, velocity: Vector, spin: Vector): void {
    this.write(body * STRIDE + VELOCITY, velocity);
    this.write(body * STRIDE + SPIN, spin);
  }

  private read(at: number): Vector {
    return vector(this.numbers[at], this.numbers[at + 1], this.numbers[at + 2]);
  }

  private write(at: number, { x, y, z }: Vector): void {
    this.numbers[at] = x;
    this.numbers[at + 1] = y;
    this.numbers[at + 2] = z;
  }
}
