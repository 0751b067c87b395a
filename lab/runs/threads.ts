/** What Node needs to start a thread on this module: nothing for one from the command's bundle. */
export function threadFlags(worker: URL): string[] {
  return worker.pathname.endsWith('.ts') ? ['--import', new URL('./register-tsx.js', import.meta.url).href] : [];
}
