export interface Sides {
  readonly left: string | null;
  readonly right: string | null;
}

/** Without a step it opens where the two part. */
export function compareHref({ left, right }: Sides): string {
  const query = new URLSearchParams();
  if (left !== null) query.set('left', left);
  if (right !== null) query.set('right', right);
  return `/compare?${query}`;
}

/** The step that a query names, held to the replay's length. */
export function stepIn(query: string, steps: number): number | undefined {
  const text = new URLSearchParams(query).get('step') ?? '';
  return /^\d+$/.test(text) ? Math.min(Number(text), steps) : undefined;
}

export function withStep(query: string, step: number): string {
  const changed = new URLSearchParams(query);
  changed.set('step', String(step));
  return `?${changed}`;
}
