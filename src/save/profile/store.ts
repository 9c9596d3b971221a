import { renameSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { LIMITS } from "../files/blocks";
import { keptName, readBounded, writeDurably } from "../files/disk";
import { Flaw, plainText, reasonOf, SaveError } from "../files/errors";
import { FolderInUse, FolderLock } from "../files/lock";
import { pastRuns } from "../scores/past-runs";
import { profileFrom } from "./from-scores";
import { decodeProfile, EMPTY_PROFILE, encodeProfile, type Profile } from "./profile";

type Change = (profile: Profile) => Profile;

/** Another copy of the game holds the lock for one write at a time, so on the way out it is worth a short wait. */
const LAST_TRIES = { count: 50, ms: 20 };

interface Found {
  readonly profile: Profile;
  readonly damaged: readonly { readonly path: string; readonly flaw: Flaw }[];
  readonly hasSoundCopy: boolean;
}

/**
 * The profile of a data folder, which several copies of the game may share. Each change is made again to what is on
 * the disk, under a lock of its own, so none undoes another's. No fault of the disk makes it throw.
 */
export class ProfileStore {
  /** A sentence on why changes are not being written, while they are not. */
  problem: string | undefined;
  private known: Profile = EMPTY_PROFILE;
  private pending: Change[] = [];
  private notices: string[] = [];
  private readonly copies: readonly string[];
  private readonly lock: FolderLock;

  /** Reads, and writes nothing. */
  constructor(private readonly dataDir: string) {
    const folder = resolve(dataDir, "profile");
    this.copies = [join(folder, "profile"), join(folder, "profile.spare")];
    this.lock = new FolderLock(folder);
    this.refresh();
  }

  get profile(): Profile {
    return this.known;
  }

  /** Takes in what other copies of the game have written. */
  refresh(): void {
    this.attempt(() => this.adopt(this.read()));
  }

  /** It shows at once, and is written by `flush`. */
  change(change: Change): void {
    this.pending.push(change);
    this.known = change(this.known);
  }

  /** Writes and syncs the changes, or keeps them for the next call. */
  flush(): void {
    if (this.pending.length > 0) this.attempt(() => this.write());
  }

  /** Gives the reason, if changes are still unwritten. */
  close(): string | undefined {
    this.flush();
    for (let tries = 0; this.pending.length > 0 && !this.problem && tries < LAST_TRIES.count; tries++) {
      Bun.sleepSync(LAST_TRIES.ms);
      this.flush();
    }
    if (this.pending.length === 0) return undefined;
    return this.problem ?? "The profile cannot be saved: another copy of the game is holding it.";
  }

  /** Sentences for the player, each given once. */
  takeNotices(): string[] {
    return this.notices.splice(0);
  }

  private attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (error instanceof FolderInUse) return;
      const problem = error instanceof SaveError ? error.message : `The profile cannot be saved: ${reasonOf(error)}.`;
      if (problem !== this.problem) this.notices.push(problem);
      this.problem = problem;
    }
  }

  private adopt({ profile }: Found): void {
    this.known = this.pending.reduce((changed, change) => change(changed), profile);
  }

  private write(): void {
    this.lock.take();
    try {
      const found = this.read();
      this.adopt(found);
      this.setAside(found);
      const bytes = encodeProfile(this.known);
      for (const path of this.copies) writeDurably(path, bytes);
      [this.pending, this.problem] = [[], undefined];
    } finally {
      this.lock.release();
    }
  }

  private setAside({ damaged, hasSoundCopy }: Found): void {
    const kept = damaged.map(({ path }) => {
      const name = keptName(path);
      renameSync(path, name);
      return name;
    });
    if (!damaged[0] || !kept[0]) return;
    const instead = hasSoundCopy ? "Its other copy is used" : "A new one is begun from your scores";
    this.notices.push(
      `The profile ${damaged[0].flaw.message}, and is kept as profile/${basename(kept[0])}. ${instead}.`,
    );
  }

  private read(): Found {
    const copies = this.copies.map((path) => ({ path, content: this.readCopy(path) }));
    const damaged = copies.flatMap(({ path, content }) => (content instanceof Flaw ? { path, flaw: content } : []));
    const [sound] = copies.flatMap(({ content }) => (content instanceof Flaw ? [] : (content ?? [])));
    // A change of nothing is enough to have the damage mended, and told.
    if (damaged.length > 0 && this.pending.length === 0) this.pending.push((profile) => profile);
    return { profile: sound ?? profileFrom(pastRuns(this.dataDir)), damaged, hasSoundCopy: sound !== undefined };
  }

  private readCopy(path: string): Profile | Flaw | undefined {
    const refusal = (trouble: string, remedy: string): SaveError =>
      new SaveError(plainText(`The profile ${path} ${trouble}. It is left as it is, and not added to. ${remedy}`));
    try {
      const bytes = readBounded(path, LIMITS.profile.stored);
      return bytes && decodeProfile(bytes);
    } catch (error) {
      if (!(error instanceof Flaw)) throw refusal(`cannot be read (${reasonOf(error)})`, "Check its permissions.");
      if (error.kind === "newer") throw refusal(error.message, "Upgrade Hollowdeep to use it.");
      return error;
    }
  }
}
