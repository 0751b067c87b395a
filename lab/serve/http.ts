import type { IncomingMessage, ServerResponse } from 'node:http';

const MAX_BODY_BYTES = 16 * 1024;

/** A refusal with a status of its own. An `InputError` is a 400. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly headers: Readonly<Record<string, string>> = {},
  ) {
    super(message);
  }
}

/** An answer to be saved as a file. Its name must need no quoting. */
export class Attachment {
  constructor(
    readonly name: string,
    readonly mediaType: string,
    readonly text: string,
  ) {}
}

export function sendAnswer(response: ServerResponse, answer: unknown): void {
  if (!(answer instanceof Attachment)) return sendJson(response, 200, answer);
  response.writeHead(200, {
    'Content-Type': `${answer.mediaType}; charset=utf-8`,
    'Content-Disposition': `attachment; filename="${answer.name}"`,
    'Cache-Control': 'no-store',
  });
  response.end(answer.text);
}

export function sendJson(response: ServerResponse, status: number, value: unknown): void {
  response.writeHead(status, { 'Content-Type': 'application/json; charset=utf-8', 'Cache-Control': 'no-store' });
  response.end(JSON.stringify(value));
}

/** Insists on JSON's media type, which a form on another site cannot send without asking first. */
export async function readJsonBody(request: IncomingMessage, maxBytes = MAX_BODY_BYTES): Promise<unknown> {
  const mediaType = request.headers['content-type']?.split(';')[0].trim().toLowerCase();
  if (mediaType !== 'application/json') throw new HttpError(415, 'a POST needs Content-Type: application/json.');
  const body = await readBody(request, maxBytes);
  try {
    return JSON.parse(body.toString('utf8'));
  } catch {
    throw new HttpError(400, 'the body is not valid JSON.');
  }
}

function readBody(request: IncomingMessage, maxBytes: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let length = 0;
    request.on('data', (chunk: Buffer) => {
      length += chunk.length;
      if (length <= maxBytes) chunks.push(chunk);
      else reject(new HttpError(413, `the body is larger than the limit of ${maxBytes / 1024} KB.`));
    });
    request.on('end', () => resolve(Buffer.concat(chunks)));
    request.on('error', () => reject(new HttpError(400, 'the request was cut short.')));
  });
}
