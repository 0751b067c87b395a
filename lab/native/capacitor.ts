import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { InputError } from '../../sim/core/errors.ts';

export const CAPACITOR = resolve('node_modules/@capacitor/cli');

export function run(program: string, args: readonly string[], cwd = '.'): void {
  const { status, error } = spawnSync(program, args, { cwd, stdio: 'inherit' });
  if (status !== 0) throw new InputError(`${[program, ...args].join(' ')} failed${error ? `: ${error.message}` : ''}.`);
}

export function runCapacitor(project: string, ...args: readonly string[]): void {
  run(process.execPath, [`${CAPACITOR}/bin/capacitor`, ...args], project);
}
