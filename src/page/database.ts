// The player's files in IndexedDB. `localStorage` loses its last writes when the browser is killed, and the origin's own
// file system is closed to `file://`.

import { concatBytes } from "@noble/hashes/utils.js";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

/** Every local file shares one storage, so the names say whose these are. */
const [FILES, LOCK] = ["hollowdeep", "hollowdeep-lock"];
/** A third tab waits in line behind the second, and is not told that it is blocked. */
const LOCK_PATIENCE_MS = 3000;

/** A file is kept in pieces, so that adding to a replay does not write all of it again. */
interface Schema extends DBSchema {
  pieces: { key: [path: string, offset: number]; value: Uint8Array };
}

export type Database = IDBPDatabase<Schema>;

/** All of a file from `offset` on is replaced by `bytes`. Without any, the file is removed. */
export interface Change {
  readonly path: string;
  readonly offset: number;
  readonly bytes: Uint8Array | undefined;
}

/** `onLost` is for when the player clears the site's data. */
export function openDatabase(onLost: () => void): Promise<Database> {
  return openDB<Schema>(FILES, 1, { upgrade: (fresh) => fresh.createObjectStore("pieces"), terminated: onLost });
}

export async function readFiles(database: Database): Promise<Map<string, Uint8Array>> {
  const { store } = database.transaction("pieces");
  const [keys, pieces] = await Promise.all([store.getAllKeys(), store.getAll()]);
  const byPath = Map.groupBy(pieces, (_, index) => keys[index]?.[0] ?? "");
  return new Map([...byPath].map(([path, parts]) => [path, concatBytes(...parts)]));
}

/** All of them or none. A `strict` commit also outlasts a power cut. */
export async function commit(
  database: Database,
  changes: readonly Change[],
  durability: IDBTransactionDurability,
): Promise<void> {
  const transaction = database.transaction("pieces", "readwrite", { durability });
  const { store, done } = transaction;
  // A request says only that it was aborted. The transaction says why.
  const ignore = (): void => {};
  try {
    for (const { path, offset, bytes } of changes) {
      if (offset === 0) store.delete(IDBKeyRange.bound([path, 0], [path, Number.POSITIVE_INFINITY])).catch(ignore);
      if (bytes) store.put(bytes, [path, offset]).catch(ignore);
    }
  } catch (error) {
    done.catch(ignore);
    transaction.abort();
    throw error;
  }
  await done;
}

/**
 * Resolves once no other tab has the lock, which is then held while the connection is open. A database's version cannot
 * be raised while another tab has it open. Web Locks would do the same, but a host without HTTPS does not get them.
 */
export async function takeLock(onBlocked: () => void): Promise<IDBPDatabase> {
  const timer = setTimeout(onBlocked, LOCK_PATIENCE_MS);
  try {
    for (;;) {
      const found = await openDB(LOCK);
      found.close();
      let isOurs = false;
      const upgrade = (): void => {
        isOurs = true;
      };
      const raised = await openDB(LOCK, found.version + 1, { upgrade, blocked: onBlocked });
      if (isOurs) return raised;
      raised.close();
    }
  } finally {
    clearTimeout(timer);
  }
}
