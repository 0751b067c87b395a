import { clearedGrid, type EscapeSetting } from '../../../../sim/fizz/analysis/drill-ground.ts';
import { proveEscape, type EscapeProof } from '../../../../sim/fizz/analysis/escape-proof.ts';

export interface Prover {
  /** Blocks and spawns decide nothing, so a setting that differs only in those is not proved again. */
  prove(setting: EscapeSetting): void;
  close(): void;
}

/** Proves off the page's thread, so that a stroke never stutters. Of the settings that wait, only the last is proved. */
export function startProver(onProof: (proof: EscapeProof) => void): Prover {
  const worker = new Worker(new URL('./proof.worker.ts', import.meta.url), { type: 'module' });
  let [latest, sent]: (EscapeSetting | undefined)[] = [];
  let hasFailed = false;

  function send(): void {
    if (latest === undefined) return;
    if (hasFailed) return onProof(proveEscape(latest));
    worker.postMessage((sent = latest));
  }

  worker.onmessage = ({ data }: MessageEvent<EscapeProof>) => {
    const isLatest = sent === latest;
    sent = undefined;
    if (!isLatest) send();
    onProof(data);
  };
  // Its script does not load if the lab has stopped, and the editor works on without the lab.
  worker.onerror = () => {
    [hasFailed, sent] = [true, undefined];
    send();
  };

  const shapeOf = (setting?: EscapeSetting): string => clearedGrid(setting?.map.grid ?? []).join();
  return {
    prove(setting) {
      if (shapeOf(setting) === shapeOf(latest)) return;
      latest = setting;
      if (sent === undefined) send();
    },
    close: () => worker.terminate(),
  };
}
