/** Calls `tick` before each paint with the time since the one before. Gives the function that stops it. */
export function onEachPaint(tick: (elapsedMs: number) => void): () => void {
  let lastMs: number | undefined;
  let request = requestAnimationFrame(function paint(nowMs) {
    request = requestAnimationFrame(paint);
    tick(nowMs - (lastMs ?? nowMs));
    lastMs = nowMs;
  });
  return () => cancelAnimationFrame(request);
}
