import type { EscapeSetting } from '../../../../sim/fizz/analysis/drill-ground.ts';
import { proveEscape } from '../../../../sim/fizz/analysis/escape-proof.ts';

addEventListener('message', ({ data }: MessageEvent<EscapeSetting>) => postMessage(proveEscape(data)));
