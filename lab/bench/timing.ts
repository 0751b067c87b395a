/** Things done in a second. */
export interface Rate {
  /** With each job at its fastest. Whatever else uses the core can only slow a job, so this repeats best. */
  readonly best: number;
  /** Over the whole time, with every interruption. */
  readonly sustained: number;
}

/** Does all the jobs, each of which gives how many things it did, once to warm up and then for about `seconds`. */
export function measureRate<Job>(seconds: number, jobs: readonly Job[], work: (job: Job) => number): Rate {
  const things = jobs.reduce((sum, job) => sum + work(job), 0);
  const fastestMs = jobs.map(() => Infinity);
  const start = performance.now();
  let passes = 0;
  do {
    jobs.forEach((job, index) => {
      const before = performance.now();
      work(job);
      fastestMs[index] = Math.min(fastestMs[index], performance.now() - before);
    });
    passes++;
  } while (performance.now() - start < 1000 * seconds);
  return {
    best: (1000 * things) / fastestMs.reduce((sum, ms) => sum + ms),
    sustained: (1000 * things * passes) / (performance.now() - start),
  };
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
