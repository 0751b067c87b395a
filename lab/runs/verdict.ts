// A sequential test in words, for the terminal and the lab alike.
import type { EloLead } from '../stats/pentanomial.ts';
import type { TestReport } from '../stats/sprt.ts';

/** What the verdict shows. It rules one hypothesis out, and says nothing of where between the two the lead is. */
export function describeVerdict({ verdict, elo0, elo1 }: TestReport, [newer, older]: readonly string[]): string {
  if (verdict === 'open') return 'The results do not yet rule out either hypothesis.';
  if (verdict === 'H1') {
    if (elo0 < 0) return `${newer} trails ${older} by less than ${-elo0} Elo, if at all.`;
    return `${newer} is stronger than ${older}${elo0 === 0 ? '' : ` by more than ${elo0} Elo`}.`;
  }
  if (elo1 > 0) return `${newer} leads ${older} by less than ${elo1} Elo, if at all.`;
  return `${newer} is weaker than ${older}${elo1 === 0 ? '' : ` by more than ${-elo1} Elo`}.`;
}

/** As in "+12 to +40". A clean sweep leaves one end open. */
export function describeLeadRange({ eloLow, eloHigh }: EloLead, format: (elo: number) => string): string {
  if (eloLow === null) return eloHigh === null ? 'unknown' : `${format(eloHigh)} or less`;
  return eloHigh === null ? `${format(eloLow)} or more` : `${format(eloLow)} to ${format(eloHigh)}`;
}
