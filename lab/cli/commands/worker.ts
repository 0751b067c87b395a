import type { Command } from 'commander';
import { MAX_WORKERS } from '../../runs/types.ts';
import { nameList, wholeNumber, withExample } from '../flags.ts';
import { onStopSignal } from '../signals.ts';

interface WorkerFlags {
  readonly queue: string;
  readonly bots?: readonly string[];
  readonly workers?: number;
}

export function addWorkerCommands(program: Command): void {
  const command = program
    .command('worker')
    .description('play matches for the tournaments and sweeps that use a queue, until Ctrl-C')
    .requiredOption('--queue <redis-url>', 'the Redis that those runs were given')
    .option('--bots <a,b,...>', 'the modules, programs and checkpoints that it may play (default: none)', nameList)
    .option('--workers <n>', 'threads that play (default: one for each core)', wholeNumber(1, MAX_WORKERS));
  withExample(
    command,
    'worker --queue redis://127.0.0.1:6379',
    'worker --queue redis://127.0.0.1:6379 --bots "my-bot.ts,exec:python3 my-bot.py"',
  ).action(work);
}

async function work({ queue, bots = [], workers }: WorkerFlags): Promise<void> {
  const { workOnQueue } = await import('../../runs/queue/member.ts');
  const stopper = new AbortController();
  const stopListening = onStopSignal(() => stopper.abort());
  const onNotice = (text: string): void => console.error(text);
  await workOnQueue({ url: queue, bots, threads: workers, signal: stopper.signal, onNotice }).finally(stopListening);
}
