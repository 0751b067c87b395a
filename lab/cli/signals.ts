const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

export type StopSignal = (typeof STOP_SIGNALS)[number];

/** Calls `stop` for each Ctrl-C or SIGTERM, in place of exiting. Gives the function that ends that. */
export function onStopSignal(stop: (signal: StopSignal) => void): () => void {
  // Not `once`: under npm one Ctrl-C arrives twice, from the terminal and from npm.
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  return () => STOP_SIGNALS.forEach((signal) => process.off(signal, stop));
}
