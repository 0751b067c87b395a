import { formatReplay, type Replay } from '../../../sim/core/replay/format.ts';

/** Long enough for any browser to have started reading the address. */
const ADDRESS_LIFE_MS = 60_000;

export function downloadReplay(replay: Replay, fileName: string): void {
  download(new Blob([formatReplay(replay)], { type: 'application/json' }), fileName);
}

export function download(content: Blob, fileName: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LIFE_MS);
}
