import type { Command } from 'commander';
import type { Found } from '../../../server/accounts/discipline.ts';
import { wholeNumber } from '../flags.ts';
import { printJson, printLines } from '../output.ts';
import { addAdminCommand, printTable, reach, type AdminFlags } from './admin-reach.ts';

const MAX_REPORTS = 10_000;
const MAX_DAYS = 3650;

export function addPlayerCommands(admin: Command): void {
  addAdminCommand(admin, 'reports', "list players' reports, the newest first", 'reports --limit 20')
    .option('--limit <n>', 'at most this many', wholeNumber(1, MAX_REPORTS), 50)
    .action(listReports);
  addAdminCommand(admin, 'find', 'list the accounts with this id, email address or part of a name', 'find otter')
    .argument('<text>')
    .action(find);
  addAdminCommand(admin, 'rename', "replace a player's name", 'rename ID "Quiet Otter"')
    .argument('<id>')
    .argument('[name]', 'left out, one is made up')
    .action(rename);
  addAdminCommand(admin, 'suspend', 'keep a player out of online play', 'suspend ID --days 7 --reason "Cheating"')
    .argument('<id>')
    .option('--days <n>', 'left out, until it is lifted', wholeNumber(1, MAX_DAYS))
    .option('--reason <text>', 'the player sees it', '')
    .action(suspend);
  addAdminCommand(admin, 'lift', 'end a suspension', 'lift ID').argument('<id>').action(lift);
}

async function listReports(flags: AdminFlags & { limit: number }): Promise<void> {
  const { order, target } = await reach(flags);
  const reports = await order(target, 'listReports', flags.limit);
  if (flags.json) return printJson(reports);
  if (reports.length === 0) return printLines(['There are no reports.']);
  const rows = reports.map(({ createdAt, reportedName, reportedId, reason, said }) => [
    toMinute(createdAt),
    reportedName,
    reportedId,
    reason,
    [...new Set(said)].join(', '),
  ]);
  printTable(['When (UTC)', 'Name', 'Account', 'Reason', 'Said'], rows);
}

async function find(text: string, flags: AdminFlags): Promise<void> {
  const { order, target } = await reach(flags);
  const found = await order(target, 'findAccounts', text);
  if (flags.json) return printJson(found);
  if (found.length === 0) return printLines(['No account matches.']);
  const rows = found.map((one) => [one.name, one.id, toMinute(one.createdAt), one.reports, suspendedFor(one)]);
  printTable(['Name', 'Account', 'Made (UTC)', 'Reports', 'Suspended'], rows);
}

async function rename(id: string, name: string | undefined, flags: AdminFlags): Promise<void> {
  const { order, target } = await reach(flags);
  const account = await order(target, 'renameAccount', id, name ?? null);
  report(account, flags, `The account is now called ${account.name}.`);
}

async function suspend(id: string, flags: AdminFlags & { days?: number; reason: string }): Promise<void> {
  const { order, target } = await reach(flags);
  const account = await order(target, 'suspendAccount', id, flags.days ?? null, flags.reason);
  report(account, flags, `${account.name} is suspended ${suspendedFor(account)}.`);
}

async function lift(id: string, flags: AdminFlags): Promise<void> {
  const { order, target } = await reach(flags);
  const account = await order(target, 'liftSuspension', id);
  report(account, flags, `${account.name} may play again.`);
}

function report(account: Found, { json }: AdminFlags, line: string): void {
  if (json) printJson(account);
  else printLines([line]);
}

function suspendedFor({ suspension }: Found): string {
  if (suspension === null) return '';
  return suspension.until === null ? 'until that is lifted' : `until ${toMinute(suspension.until)} UTC`;
}

function toMinute(time: string): string {
  return time.slice(0, 'YYYY-MM-DDTHH:MM'.length).replace('T', ' ');
}
