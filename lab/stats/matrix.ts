/** Square, by row and then column. */
export type Matrix = readonly (readonly number[])[];

export function makeMatrix(size: number, entry: (row: number, column: number) => number = () => 0): number[][] {
  return Array.from({ length: size }, (_, row) => Array.from({ length: size }, (_, column) => entry(row, column)));
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function dot(left: readonly number[], right: readonly number[]): number {
  return left.reduce((total, value, at) => total + value * right[at], 0);
}

export function multiply(matrix: Matrix, vector: readonly number[]): number[] {
  return matrix.map((row) => dot(row, vector));
}

/** Gauss-Jordan elimination. The matrix must be positive definite, which is why it needs no pivoting. */
export function invert(matrix: Matrix): number[][] {
  const size = matrix.length;
  const rows = matrix.map((row, at) => [...row, ...row.map((_, column) => (column === at ? 1 : 0))]);
  rows.forEach((pivotRow, pivot) => {
    const scale = pivotRow[pivot];
    for (let column = 0; column < 2 * size; column++) pivotRow[column] /= scale;
    for (const row of rows) {
      if (row === pivotRow) continue;
      const factor = row[pivot];
      for (let column = 0; column < 2 * size; column++) row[column] -= factor * pivotRow[column];
    }
  });
  return rows.map((row) => row.slice(size));
}
