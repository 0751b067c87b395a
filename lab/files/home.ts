import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The checkout, or the installed package. */
export const HOME = fileURLToPath(new URL('../..', import.meta.url));

/** An installed package has no sources. All that a checkout builds as it goes is in it already, and it is never written to. */
export const IS_INSTALLED = !existsSync(join(HOME, 'lab/cli/main.ts'));

export const PACKED_FOLDER = join(HOME, 'build/package');

export function packageVersion(): string {
  return (JSON.parse(readFileSync(join(HOME, 'package.json'), 'utf8')) as { version: string }).version;
}

/** A text that is made from the sources. `pack` stores it under `name`, for where there are none. */
export interface Product {
  readonly name: string;
  make(): Promise<string>;
}

export async function obtain(product: Product): Promise<string> {
  return IS_INSTALLED ? readFileSync(join(PACKED_FOLDER, product.name), 'utf8') : product.make();
}
