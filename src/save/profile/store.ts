import { isMonsterId } from "../../content/monsters";
import { featsOf } from "../../game/feats";
import { LIMITS } from "../files/blocks";
import { Flaw, FolderInUse, plainText, reasonOf, SaveError } from "../files/errors";
import { type Archive, exists, type Lock, readBounded, spareName, writeDurably } from "../files/storage";
import { type PastRun, readScores } from "../scores/past-runs";
import { decodeProfile, EMPTY_PROFILE, encodeProfile, type Profile, withIds, withVictory } from "./profile";

type Change = (profile: Profile) => Profile;

const COPIES = ["profile/profile", "profile/profile.spare"] as const;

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
  /** `known` has been in the storage, so if it is gone from there it is written again. */
  private wasStored = false;
  private readonly lock: Lock;

  /** Reads, and writes nothing. */
  constructor(private readonly archive: Archive) {
    this.lock = archive.storage.lock("profile");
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
    this.attempt(() => {
      if (this.wasStored && this.pending.length === 0 && !exists(this.archive.storage, COPIES[0])) this.rewrite();
      if (this.pending.length > 0) this.write();
    });
  }

  /** Another copy of the game has the lock, which it holds for one write at a time. */
  get isWaiting(): boolean {
    return this.pending.length > 0 && !this.problem;
  }

  /** Gives the reason, if changes are still unwritten. */
  close(): string | undefined {
    this.flush();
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

  /** A change of nothing is enough to have the copies mended. */
  private rewrite(): void {
    this.pending.push((profile) => profile);
  }

  private adopt({ profile, hasSoundCopy }: Found): void {
    this.wasStored ||= hasSoundCopy;
    this.known = this.pending.reduce((changed, change) => change(changed), profile);
  }

  private write(): void {
    this.lock.take();
    try {
      const found = this.read();
      this.adopt(found);
      this.setAside(found);
      const bytes = encodeProfile(this.known);
      for (const path of COPIES) writeDurably(this.archive.storage, path, bytes);
      [this.pending, this.problem, this.wasStored] = [[], undefined, true];
    } finally {
      this.lock.release();
    }
  }

  private setAside({ damaged, hasSoundCopy }: Found): void {
    const names = damaged.map(({ path }) => {
      const name = spareName(this.archive, path);
      this.archive.storage.rename(path, name);
      return name;
    });
    if (!damaged[0] || !names[0]) return;
    const instead = hasSoundCopy
      ? "Its other copy is used"
      : this.wasStored
        ? "It is written again"
        : "A new one is begun from your scores";
    this.notices.push(`The profile ${damaged[0].flaw.message}, and is kept as ${names[0]}. ${instead}.`);
  }

  private read(): Found {
    const copies = COPIES.map((path) => ({ path, content: this.readCopy(path) }));
    const damaged = copies.flatMap(({ path, content }) => (content instanceof Flaw ? { path, flaw: content } : []));
    const [sound] = copies.flatMap(({ content }) => (content instanceof Flaw ? [] : (content ?? [])));
    if (damaged.length > 0 && this.pending.length === 0) this.rewrite();
    const profile = sound ?? (this.wasStored ? this.known : profileFrom(readScores(this.archive.storage).runs));
    return { profile, damaged, hasSoundCopy: sound !== undefined };
  }

  private readCopy(path: string): Profile | Flaw | undefined {
    const { storage } = this.archive;
    const refusal = (trouble: string, remedy: string): SaveError =>
      new SaveError(
        plainText(`The profile ${storage.locate(path)} ${trouble}. It is left as it is, and not added to. ${remedy}`),
      );
    try {
      const bytes = readBounded(storage, path, LIMITS.profile.stored);
      return bytes && decodeProfile(bytes);
    } catch (error) {
      if (!(error instanceof Flaw)) throw refusal(`cannot be read (${reasonOf(error)})`, "Check its permissions.");
      if (error.kind === "newer") throw refusal(error.message, "Upgrade Hollowdeep to use it.");
      return error;
    }
  }
}

/** All that finished runs show of a player who has no profile yet. */
function profileFrom(runs: readonly PastRun[]): Profile {
  const killers = runs.flatMap(({ killer }) => killer ?? []).filter(isMonsterId);
  const feats = runs.flatMap((run) => featsOf(run));
  const start = withIds(withIds(EMPTY_PROFILE, "met", killers), "feats", feats);
  return runs.reduce((profile, { won, hero, rung }) => (won ? withVictory(profile, hero, rung) : profile), start);
}
