/** What a sweep's page shows. It lives in the address, so that a view can be linked to, and Back returns to it. */
export interface View {
  readonly metric?: string;
  readonly map?: number;
  readonly point?: number;
  /** The axes to draw along. */
  readonly across?: number;
  readonly down?: number;
  /** The page of the point's matches that is open, from 1. */
  readonly matches?: number;
}

const NUMBERS = ['map', 'point', 'across', 'down', 'matches'] as const;

/** An address may have been edited by hand, so what is no number is dropped. */
export function parseView(search: string): View {
  const query = new URLSearchParams(search);
  const numbers = NUMBERS.flatMap((name): [string, number][] => {
    const text = query.get(name) ?? '';
    return /^\d{1,9}$/.test(text) ? [[name, Number(text)]] : [];
  });
  return { metric: query.get('metric') ?? undefined, ...Object.fromEntries(numbers) };
}
