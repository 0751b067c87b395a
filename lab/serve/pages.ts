import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { HttpError } from './http.ts';

type PageHandler = (request: IncomingMessage, response: ServerResponse, path: string) => Promise<void>;

const ASSET_PATH = /^\/(_app\/|icons\/|favicon\.|manifest\.webmanifest$|service-worker\.js$)/;
/** These have a hash of their content in their names. */
const LASTING_PATH = /^\/_app\/immutable\//;
const WORKER_PATH = /^\/_app\/immutable\/workers\//;
/** Physics is WebAssembly. */
const OWN_SCRIPTS = "script-src 'self' 'wasm-unsafe-eval'";

interface PageOptions {
  readonly edit?: (page: string) => string;
  /** Where the page may connect to besides its own origin, as sources of a Content-Security-Policy. */
  readonly connectsTo?: readonly string[];
}

/** Serves the built web app: its assets, and its one page for every other path, which the app's router then reads. */
export function servePages(folder: string, { edit = (page) => page, connectsTo = [] }: PageOptions = {}): PageHandler {
  // `dev` looks at the disk for each request, so a lab keeps working when another one rebuilds the app.
  const assets = sirv(folder, {
    dev: true,
    etag: true,
    extensions: [],
    gzip: true,
    brotli: true,
    setHeaders(response, path) {
      if (LASTING_PATH.test(path)) response.setHeader('Cache-Control', 'public, max-age=31536000, immutable');
      // A worker follows the policy that came with its script, not its page's, and loads a game's parts on demand.
      if (WORKER_PATH.test(path)) response.setHeader('Content-Security-Policy', `default-src 'none'; ${OWN_SCRIPTS}`);
    },
  });

  return async (request, response, path) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      throw new HttpError(405, 'pages take only GET.', { Allow: 'GET, HEAD' });
    }
    if (ASSET_PATH.test(path)) return assets(request, response);

    const page = await readFile(join(folder, 'index.html'), 'utf8').then(edit, () => {
      throw new HttpError(503, 'the web app is being rebuilt or was removed. Reload, or run the command again.');
    });
    response.writeHead(200, {
      'Content-Type': 'text/html; charset=utf-8',
      'Cache-Control': 'no-cache',
      'Content-Security-Policy': policyFor(page, connectsTo),
    });
    response.end(page);
  };
}

/** Only the page's own inline scripts may run, and nothing may be loaded from another origin. */
function policyFor(page: string, connectsTo: readonly string[]): string {
  const scripts = [...page.matchAll(/<script>([^]*?)<\/script>/g)];
  // Browsers hash a script after they have turned its line endings into line feeds.
  const hashes = scripts.map(([, code]) => createHash('sha256').update(code.replace(/\r\n?/g, '\n')).digest('base64'));
  return [
    "default-src 'self'",
    [OWN_SCRIPTS, ...hashes.map((hash) => `'sha256-${hash}'`)].join(' '),
    ["connect-src 'self'", ...connectsTo].join(' '),
    "style-src 'self' 'unsafe-inline'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}
