const MINUS = '−';
const MAX_NAMED_ENTRANTS = 5;

/** A whole number is grouped by hand, since the first use of a locale costs a command 12 ms. */
export function formatCount(count: number): string {
  return Number.isSafeInteger(count) ? String(count).replace(/\B(?=(\d{3})+$)/g, ',') : count.toLocaleString('en-US');
}

export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatCount(count)} ${count === 1 ? singular : plural}`;
}

/** Never rounds to 0% or 100% a share that is not. */
export function formatShare(share: number, decimals = 0): string {
  const least = 10 ** -decimals;
  const percent = share * 100;
  if (percent > 0 && percent < least / 2) return `<${least.toFixed(decimals)}%`;
  if (percent < 100 && percent >= 100 - least / 2) return `>${(100 - least).toFixed(decimals)}%`;
  return `${percent.toFixed(decimals)}%`;
}

export function formatRating(elo: number): string {
  const whole = Math.round(elo);
  return whole === 0 ? '0' : `${whole > 0 ? '+' : MINUS}${Math.abs(whole)}`;
}

/** With a true minus sign. Without `decimals`, it has as many as it needs. */
export function formatDecimal(value: number, decimals?: number): string {
  const digits = { minimumFractionDigits: decimals ?? 0, maximumFractionDigits: decimals ?? 6 };
  return value.toLocaleString('en-US', { ...digits, signDisplay: 'negative' }).replace('-', MINUS);
}

export function formatDuration(seconds: number): string {
  const whole = Math.ceil(seconds);
  if (whole < 100) return `${whole} s`;
  if (whole < 3600) return `${Math.floor(whole / 60)} min ${whole % 60} s`;
  return `${formatCount(Math.floor(whole / 3600))} h ${Math.floor((whole % 3600) / 60)} min`;
}

export function formatAge(isoTime: string, nowMs: number): string {
  const minutes = Math.floor((nowMs - Date.parse(isoTime)) / 60_000);
  if (minutes < 1) return 'just now';
  if (minutes < 60) return `${minutes} min ago`;
  return minutes < 24 * 60 ? `${Math.floor(minutes / 60)} h ago` : `${counted(Math.floor(minutes / 1440), 'day')} ago`;
}

/** The server's messages follow "error: " on a terminal, so they start in lower case. One that opens with a path stays. */
export function sentence(message: string): string {
  const capital = /^[a-z]+[ ,]/.test(message) ? message[0].toUpperCase() + message.slice(1) : message;
  return /[.?!]$/.test(capital) ? capital : `${capital}.`;
}

export function lineUp(labels: readonly string[]): string {
  if (labels.length <= MAX_NAMED_ENTRANTS) return labels.join(' vs ');
  const named = labels.slice(0, MAX_NAMED_ENTRANTS - 1);
  return `${named.join(', ')} and ${labels.length - named.length} more`;
}
