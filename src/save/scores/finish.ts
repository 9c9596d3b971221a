// Ending a run touches several files, and the game may be killed between any two. So the ending is first written whole,
// as `save/ID.ended`. From then on the run is over, and each later step can be repeated until that file is removed.

import { morguePath, RUN_ID } from "../files/paths";
import { type Archive, MB, readBounded, writeDurably } from "../files/storage";
import { SAVE_FOLDER, type SaveRotation } from "../run/rotation";
import { appendOnce, xlogLine } from "./encode";
import { type FinishedRun, morgueText } from "./morgue";

const SUFFIX = ".ended";

interface PendingEnding {
  readonly id: string;
  /** The xlogfile's line, which is empty for a run that is not scored; then the morgue file. */
  text: string | undefined;
  isWritten: boolean;
  holdsCopies: boolean;
}

interface EndingText {
  readonly id: string;
  readonly score: string;
  readonly morgue: string | undefined;
}

export class Endings {
  private pending: PendingEnding[] = [];

  constructor(
    private readonly archive: Archive,
    private readonly copies: SaveRotation,
  ) {}

  get arePending(): boolean {
    return this.pending.length > 0;
  }

  add(finished: FinishedRun): void {
    const text = `${finished.run.options.wizard ? "" : xlogLine(finished, this.archive.player)}\n${morgueText(finished)}`;
    this.pending.push({ id: finished.id, text, isWritten: false, holdsCopies: true });
  }

  /** Takes up what an earlier process left undone. True if the saved run is one of those that have ended. */
  recover(savedId: string | undefined): boolean {
    let names: string[];
    try {
      names = this.archive.storage.list(SAVE_FOLDER);
    } catch {
      return false;
    }
    const ids = names.filter((name) => name.endsWith(SUFFIX)).map((name) => name.slice(0, -SUFFIX.length));
    this.pending = ids
      .filter((id) => RUN_ID.test(id))
      .sort()
      .map((id) => ({ id, text: undefined, isWritten: true, holdsCopies: id === savedId }));
    return this.pending.some((ending) => ending.holdsCopies);
  }

  /** Makes each ending final and removes its run's saves. No other run may be saved until this has succeeded. */
  secure(): void {
    for (const ending of this.pending) {
      if (!ending.isWritten) this.write(ending);
      if (ending.holdsCopies) this.copies.clear();
      ending.holdsCopies = false;
    }
  }

  publish(): void {
    const { storage } = this.archive;
    for (let ending = this.pending[0]; ending && !ending.holdsCopies; ending = this.pending[0]) {
      const { score, morgue } = this.read(ending);
      if (score) appendOnce(storage, score);
      if (morgue !== undefined) writeDurably(storage, morguePath(ending.id), morgue);
      storage.remove(this.pathOf(ending));
      this.pending.shift();
    }
  }

  unpublished(): EndingText[] {
    return this.pending.map((ending) => this.read(ending));
  }

  private read(ending: PendingEnding): EndingText {
    const { storage } = this.archive;
    const text =
      ending.text ?? new TextDecoder().decode(readBounded(storage, this.pathOf(ending), 4 * MB) ?? new Uint8Array());
    const [, score = "", morgue] = /^([^\n]*)\n(.*)$/s.exec(text) ?? [];
    return { id: ending.id, score, morgue };
  }

  private write(ending: PendingEnding): void {
    try {
      writeDurably(this.archive.storage, this.pathOf(ending), ending.text ?? "");
    } catch {
      // On a full disk, the spare copies of a run that is over are the room for its ending.
      this.copies.dropSpares();
      writeDurably(this.archive.storage, this.pathOf(ending), ending.text ?? "");
    }
    ending.isWritten = true;
  }

  private pathOf({ id }: PendingEnding): string {
    return `${SAVE_FOLDER}/${id}${SUFFIX}`;
  }
}
