// The replay files that this browser has opened, kept in IndexedDB so that an address still works after a reload.

export const MAX_KEPT_FILES = 20;

/** What a list shows of a file. Its text is stored apart, so that listing never reads it. */
export interface KeptFile {
  readonly key: string;
  readonly name: string;
  readonly keptAtMs: number;
  readonly players: readonly string[];
  readonly map: string;
  readonly steps: number;
  readonly isDamaged: boolean;
}

interface Item {
  readonly file: KeptFile;
  readonly text: string;
}

/** Holds what the browser would not store, because storage is off or full, until the page is closed. */
const unstored = new Map<string, Item>();

export async function shelve(file: KeptFile, text: string): Promise<void> {
  unstored.delete(file.key);
  try {
    await transact('readwrite', (files, texts) => [files.put(file, file.key), texts.put(text, file.key)]);
  } catch {
    unstored.set(file.key, { file, text });
  }
  for (const { key } of (await listShelf()).slice(MAX_KEPT_FILES)) await unshelve(key);
}

export async function unshelve(key: string): Promise<void> {
  if (!unstored.delete(key)) await transact('readwrite', (files, texts) => [files.delete(key), texts.delete(key)]);
}

export async function readShelf(key: string): Promise<Item | undefined> {
  const [file, text] = await transact('readonly', (files, texts) => [files.get(key), texts.get(key)]).catch(() => []);
  return typeof text === 'string' ? { file: file as KeptFile, text } : unstored.get(key);
}

/** The most recent first. */
export async function listShelf(): Promise<KeptFile[]> {
  const [stored] = await transact('readonly', (files) => [files.getAll()]).catch(() => [[]]);
  return [
    ...(stored as KeptFile[]).filter(({ key }) => !unstored.has(key)),
    ...[...unstored.values()].map(({ file }) => file),
  ]
    .reverse()
    .sort((left, right) => right.keptAtMs - left.keptAtMs);
}

/** Gives the requests' results once their transaction is complete. */
async function transact(
  mode: IDBTransactionMode,
  ask: (files: IDBObjectStore, texts: IDBObjectStore) => IDBRequest[],
): Promise<unknown[]> {
  const database = await openDatabase();
  try {
    const transaction = database.transaction(['files', 'texts'], mode);
    const requests = ask(transaction.objectStore('files'), transaction.objectStore('texts'));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(new Error('the browser refused to store it.'));
    });
    return requests.map(({ result }): unknown => result);
  } finally {
    database.close();
  }
}

function openDatabase(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open('fizzlab-replays', 1);
    request.onupgradeneeded = () => ['files', 'texts'].forEach((name) => request.result.createObjectStore(name));
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(new Error("the browser's storage is turned off."));
  });
}
