import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { HttpError } from './http.ts';

type PageHandler = (request: IncomingMessage, response: ServerResponse, path: string) => Promise<void>;

const ASSET_PATH = /^\/(_app\/|favicon\.)/;

/** Serves the built web app: its assets, and its one page for every other path, which the app's router then reads. */
export function servePages(folder: string): PageHandler {
  // `dev` looks at the disk for each request, so a lab keeps working when another one rebuilds the app.
  const assets = sirv(folder, { dev: true, etag: true, extensions: [] });

  return async (request, response, path) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      throw new HttpError(405, 'pages take only GET.', { Allow: 'GET, HEAD' });
    }
    if (ASSET_PATH.test(path)) return assets(request, response);

    const page = await readFile(join(folder, 'index.html'), 'utf8').catch(() => {
      throw new HttpError(503, 'the web app is being rebuilt or was removed. Reload, or start the lab again.');
    });
    response.writeHead(200, {
      'Content-Type': 'text/html; charset=utf-8',
      'Cache-Control': 'no-cache',
      'Content-Security-Policy': policyFor(page),
    });
    response.end(page);
  };
}

/** Only the page's own inline scripts may run, and nothing may be loaded from or sent to another origin. */
function policyFor(page: string): string {
  const scripts = [...page.matchAll(/<script>([^]*?)<\/script>/g)];
  // Browsers hash a script after they have turned its line endings into line feeds.
  const hashes = scripts.map(([, code]) => createHash('sha256').update(code.replace(/\r\n?/g, '\n')).digest('base64'));
  return [
    "default-src 'self'",
    ["script-src 'self'", ...hashes.map((hash) => `'sha256-${hash}'`)].join(' '),
    "style-src 'self' 'unsafe-inline'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}
