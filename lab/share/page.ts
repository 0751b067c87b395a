import { formatReplay, type Replay } from '../../sim/core/replay/format.ts';

/** Where the lab serves a game's player: a shared page that has no replay in it yet. As text, since it is not to be run. */
export const playerPath = (game: string): string => `/_app/player-${game}.txt`;
export const REPLAY_ELEMENT_ID = 'replay';
/** Every shared page begins with this, which is how one is told from other files. */
export const PAGE_OPENING = '<!doctype html>\n<!-- A Fizzlab replay. Open this file in a browser. -->\n';

const SLOT = `<script type="application/json" id="${REPLAY_ELEMENT_ID}">`;

export interface PlayerParts {
  readonly script: string;
  readonly style: string;
  readonly iconSvg: string;
}

/** `sha256` gives a text's digest in base 64. */
export function formatPlayer({ script, style, iconSvg }: PlayerParts, sha256: (text: string) => string): string {
  // Either sequence would change where HTML ends the element. In a bundle they occur only in literals.
  const code = script.replace(/<(?=\/?script|!--)/gi, '\\x3C').replace(/\r\n?/g, '\n');
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${sha256(code)}'${code.includes('WebAssembly') ? " 'wasm-unsafe-eval'" : ''}`,
    "style-src 'unsafe-inline'",
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `${PAGE_OPENING}<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>A Fizzlab replay</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(iconSvg.trim())}">
<style>${style.trim()}</style>
</head>
<body>
<noscript>This replay needs JavaScript. If this is a preview, save the file and open it in a browser.</noscript>
${SLOT}</script>
<script>${code}</script>
</body>
</html>
`;
}

/** The player with a replay in it. Nothing else goes in, so one replay always gives the same bytes. */
export function formatSharedPage(player: string, replay: Replay): string {
  const slotEnd = player.indexOf(SLOT) + SLOT.length;
  // Without a "<", no name can end the element or open a comment. Editors offer to remove the two line separators.
  const json = formatReplay(replay).replace(
    /[<\u2028\u2029]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return player.slice(0, slotEnd) + json + player.slice(slotEnd);
}
