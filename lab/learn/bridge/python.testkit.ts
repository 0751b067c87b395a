import { spawnSync } from 'node:child_process';
import { skipFor } from '../../programs.testkit.ts';
import { findPython } from './python.ts';

/** A function that runs Python with the wrapper on its path, or undefined where Gymnasium is missing. */
export function findGymnasium() {
  const python = findPython();
  if (typeof python === 'string') return skipFor(python);
  return (args, options = {}) => spawnSync(python.command, args, { env: python.env, encoding: 'utf8', ...options });
}
