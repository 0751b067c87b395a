import { createHash } from 'node:crypto';
import type { KnobValues } from '../../sim/core/knobs.ts';
import { packageVersion } from '../files/home.ts';

const BUILD_ID_LENGTH = 8;

export interface LaunchSettings {
  /** The game server's origin, or `self` for the page's own. Left out, the game has no online play. */
  readonly server?: string;
  /** For local matches. */
  readonly knobs?: KnobValues;
}

/** Puts the settings in the game's page, where app/src/core/native/launch.ts reads them. */
export function withLaunch(page: string, { server, knobs = {} }: LaunchSettings): string {
  // The page names its scripts by their hashes, so its own hash stands for the whole build.
  const build = createHash('sha256').update(page).digest('hex').slice(0, BUILD_ID_LENGTH);
  const json = JSON.stringify({ server: server ?? null, knobs, version: packageVersion(), build });
  const content = json.replace(/[&"<]/g, (character) => `&#${character.charCodeAt(0)};`);
  return page.replace('</head>', () => `<meta name="fizzlab-launch" content="${content}" /></head>`);
}
