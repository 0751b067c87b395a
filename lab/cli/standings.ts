import { rank } from '../runs/ranking.ts';
import type { Rivalry, RunSummary, Standing } from '../runs/types.ts';
import { formatElo, formatShare } from './figures.ts';
import { formatTable, type Column } from './output.ts';
import { formatTest } from './verdict.ts';
import { formatCount } from '../web/text/wording.ts';

/** Beyond this the matrix is wider than a terminal; `--json` still has it. */
const MAX_MATRIX_ENTRANTS = 8;
const MAX_LISTED_FAULTS = 3;

export function printStandings(summary: RunSummary): void {
  console.log(formatStandings(summary));
}

function formatStandings(summary: RunSummary): string {
  if (summary.matches === 0) return `${formatHeading(summary)}\nNo match has been played yet.`;
  if (summary.sprt !== undefined) {
    const test = formatTest(
      summary.sprt,
      summary.bots.map(({ label }) => label),
    );
    const notes = [...faultNotes(summary), ...planNotes(summary)].join('\n');
    return [formatHeading(summary), test, notes].join('\n\n').trimEnd();
  }
  const ranking = rank(summary.bots).map(({ entrant }) => entrant);
  const matrix = ranking.length <= MAX_MATRIX_ENTRANTS ? [formatHeadToHead(summary, ranking)] : [];
  const sections = [
    formatHeading(summary),
    formatRanking(ranking.map((entrant) => summary.bots[entrant])),
    ...(summary.gauntlet === undefined ? matrix : [formatGauntlet(summary.bots, summary.gauntlet)]),
    formatEndings(summary),
    [...playNotes(summary), ...faultNotes(summary), ...planNotes(summary)].join('\n'),
  ];
  return sections.join('\n\n');
}

function formatHeading({ game, matches, seats, maps, seed, ...summary }: RunSummary): string {
  const plannedMatches = summary.sprt === undefined ? summary.plannedMatches : matches;
  const planned = `${formatCount(plannedMatches)} ${plannedMatches === 1 ? 'match' : 'matches'}`;
  const played = matches === plannedMatches ? planned : `${formatCount(matches)} of ${planned}`;
  const where = maps.length === 1 ? `on ${maps[0]}` : `over ${maps.length} maps`;
  return `${played} of ${game} ${where}, ${seats} seats, seed ${JSON.stringify(seed)}`;
}

function formatRanking(bots: readonly Standing[]): string {
  const titles = ['Matches', 'Wins', 'Draws', 'Losses', 'Win rate', '95% interval', 'Elo', '95% interval'];
  return formatTable(
    columns('Bot', titles),
    bots.map((bot) => [
      bot.label,
      ...[bot.matches, bot.wins, bot.draws, bot.losses].map(formatCount),
      ...[
        formatShare(bot.winRate),
        `${formatShare(bot.winRateLow)} to ${formatShare(bot.winRateHigh)}`,
        formatElo(bot.elo),
        `${formatElo(bot.eloLow)} to ${formatElo(bot.eloHigh)}`,
      ].map((figure) => (bot.matches === 0 ? '-' : figure)),
    ]),
  );
}

function formatHeadToHead({ bots, headToHead }: RunSummary, ranking: readonly number[]): string {
  const labels = ranking.map((entrant) => bots[entrant].label);
  const rows = ranking.map((entrant) => [
    bots[entrant].label,
    ...ranking.map((rival) => {
      const { wins, draws, losses } = headToHead[entrant][rival];
      return rival === entrant ? '' : `${wins}-${draws}-${losses}`;
    }),
  ]);
  return formatTable(columns('Above-level-below', labels), rows);
}

function formatGauntlet(bots: readonly Standing[], rivalries: readonly Rivalry[]): string {
  const rows = rivalries.map(({ entrant, wins, draws, losses, elo, eloLow, eloHigh }) => {
    const met = wins + draws + losses;
    const figures = [
      formatShare((wins + draws / 2) / met),
      formatElo(elo),
      `${formatElo(eloLow)} to ${formatElo(eloHigh)}`,
    ];
    return [
      bots[entrant].label,
      ...[wins, draws, losses].map(formatCount),
      ...figures.map((figure) => (met === 0 ? '-' : figure)),
    ];
  });
  return formatTable(
    columns(`${bots[0].label} against`, ['Above', 'Level', 'Below', 'Score', 'Lead', '95% interval']),
    rows,
  );
}

function formatEndings({ endings }: RunSummary): string {
  const rows = endings
    .filter(({ rounds }) => rounds > 0)
    .sort((left, right) => right.rounds - left.rounds)
    .map(({ label, rounds, share }) => [label, formatCount(rounds), formatShare(share)]);
  return formatTable(columns('How rounds ended', ['Rounds', 'Share']), rows);
}

function playNotes({ winsBySeat, drawnMatches, meanRoundSeconds, meanRoundSteps }: RunSummary): string[] {
  const seconds = meanRoundSeconds === null ? '' : ` (${meanRoundSeconds.toFixed(1)} s)`;
  return [
    `Wins by seat: ${winsBySeat.map(formatCount).join(' / ')}. Drawn matches: ${formatCount(drawnMatches)}.`,
    `Mean round: ${formatCount(Math.round(meanRoundSteps))} steps${seconds}.`,
  ];
}

function faultNotes({ bots, faults }: RunSummary): string[] {
  const counts = bots.filter((bot) => bot.faults > 0).map((bot) => `${bot.label} ${formatCount(bot.faults)}`);
  if (counts.length === 0) return [];
  const examples = faults
    .slice(0, MAX_LISTED_FAULTS)
    .map(
      ({ match, entrant, step, message }) =>
        `  match ${match}, step ${step}, ${bots[entrant].label}: ${message.split('\n')[0]}`,
    );
  return [`Matches in which a bot failed: ${counts.join(', ')}.`, ...examples];
}

function planNotes({ matches, blockMatches, digest, sprt }: RunSummary): string[] {
  const leftOver = matches % blockMatches;
  const unevenness =
    `The last seed has ${formatCount(leftOver)} of its ${formatCount(blockMatches)} matches, so seats, line-ups and ` +
    `maps are not evenly covered. A multiple of ${formatCount(blockMatches)} matches would be.`;
  return [...(leftOver === 0 || sprt ? [] : [unevenness]), ...(digest === null ? [] : [`Digest: ${digest}`])];
}

function columns(first: string, numbers: readonly string[]): Column[] {
  return [{ title: first }, ...numbers.map((title): Column => ({ title, align: 'right' }))];
}
