import { FolderInUse } from "../../src/save/files/errors";
import type { Lock, Storage } from "../../src/save/files/storage";

/** A storage that is only memory, which is all that the application may need. */
export class MemoryStorage implements Storage {
  readonly files = new Map<string, Uint8Array>();
  /** While set, every write fails with this code. */
  failure: string | undefined;
  private readonly holders = new Map<string, Lock>();

  size = (path: string) => this.files.get(path)?.length;
  read = (path: string, from = 0) => this.files.get(path).slice(from);
  remove = (path: string) => void this.files.delete(path);
  locate = (path: string) => path;
  sync = () => {};
  syncInBackground = async () => {};

  write(path: string, bytes: Uint8Array): void {
    if (this.failure) throw Object.assign(new Error(this.failure), { code: this.failure });
    this.files.set(path, bytes.slice());
  }

  append(path: string, bytes: Uint8Array): void {
    this.write(path, Uint8Array.from([...(this.files.get(path) ?? []), ...bytes]));
  }

  rename(from: string, to: string): void {
    this.files.set(to, this.read(from));
    this.remove(from);
  }

  list(folder: string): string[] {
    return [...this.files.keys()].flatMap((path) =>
      path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : [],
    );
  }

  lock(folder: string): Lock {
    const lock = {
      take: () => {
        const holder = this.holders.get(folder);
        if (holder && holder !== lock) throw new FolderInUse("another copy is using the folder");
        this.holders.set(folder, lock);
        return !holder;
      },
      release: () => void (this.holders.get(folder) === lock && this.holders.delete(folder)),
      refusal: () => "Another copy has it.",
    };
    return lock;
  }
}
