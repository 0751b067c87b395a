import { workerData } from 'piscina';

/** Gives each job's index. `lives[index]` is how many more threads that job will end, in the way that `death` names. */
export default async function perform({ from, count }) {
  const { lives, death } = workerData;
  const indexes = Array.from({ length: count }, (_, at) => from + at);
  if (!indexes.some((index) => Atomics.sub(lives, index, 1) > 0)) return indexes;
  if (death === 'exit') process.exit(7);
  return new Promise(() => {
    setImmediate(() => {
      throw new Error('uncaught');
    });
  });
}
