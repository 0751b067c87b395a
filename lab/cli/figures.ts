export function formatShare(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

export function formatElo(elo: number): string {
  const whole = Math.round(elo);
  return whole > 0 ? `+${whole}` : String(whole);
}
