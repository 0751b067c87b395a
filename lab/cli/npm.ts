const PARENT_CHECK_MS = 100;

/** Makes the command behave under `npm run fizzlab` and `npm start` as it does on its own. */
export function settleUnderNpm(): void {
  const { npm_lifecycle_event: script, INIT_CWD: typedIn } = process.env;
  if (script !== 'fizzlab' && script !== 'start') return;

  // npm runs a script in the package's folder, and the user's paths are meant from where they typed the command.
  if (script === 'fizzlab' && typedIn) process.chdir(typedIn);

  // npm cannot pass on a SIGKILL, and an orphan would go on holding its run's folder or its port.
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, PARENT_CHECK_MS).unref();
}
