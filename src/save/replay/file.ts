import { crc32, headingIn, LIMITS, soundBlocks } from "../files/blocks";
import { type Archive, exists, readBounded, spareName, writeDurably } from "../files/storage";
import type { ReplayMark } from "../run/encode";
import { compacted, REPLAY_HEADING } from "./encode";
import { REPLAY_FORMAT } from "./format";

/** A replay file being added to. Its bytes stay in memory, so it outlives a full disk or the removal of its folder. */
export class ReplayFile {
  private buffer: Uint8Array = REPLAY_HEADING;
  private length = REPLAY_HEADING.length;
  private crc: number;
  private isFull = false;
  /** What is in the storage: a beginning of these bytes, these and turns that the save lacks, or damage. */
  private found: "beginning" | "ahead" | "damaged" = "beginning";

  /** Given a save's mark, it carries on from there, or from as much as is sound. A lost replay never stops a run. */
  constructor(
    private readonly archive: Archive,
    readonly path: string,
    mark?: ReplayMark,
  ) {
    if (mark) this.resume(mark);
    this.crc = crc32(this.bytes);
  }

  get bytes(): Uint8Array {
    return this.buffer.subarray(0, this.length);
  }

  get mark(): ReplayMark {
    return { bytes: this.length, crc: this.crc };
  }

  append(blocks: readonly Uint8Array[]): void {
    for (const block of blocks) {
      const end = this.length + block.length;
      // Past the limit no release would read any of it.
      this.isFull ||= end > LIMITS.replay.stored;
      if (this.isFull) return;
      if (end > this.buffer.length) {
        const { bytes } = this;
        this.buffer = new Uint8Array(Math.ceil(end * 1.5));
        this.buffer.set(bytes);
      }
      this.buffer.set(block, this.length);
      this.length = end;
      this.crc = crc32(block, this.crc);
    }
  }

  /** Writes whatever the file lacks. */
  write(): void {
    const { archive, path } = this;
    const { storage } = archive;
    if (this.found === "damaged" && exists(storage, path)) storage.rename(path, spareName(archive, path));
    if (this.found === "ahead") writeDurably(storage, path, this.bytes);
    this.found = "beginning";
    const written = storage.size(path) ?? 0;
    if (written < this.length) storage.append(path, this.bytes.subarray(written));
  }

  /** Only for a run that has no save left, since a save's mark would no longer fit. */
  compact(): void {
    writeDurably(this.archive.storage, this.path, compacted(this.bytes));
  }

  private resume(mark: ReplayMark): void {
    let whole: Uint8Array | undefined;
    try {
      whole = readBounded(this.archive.storage, this.path, LIMITS.replay.stored);
    } catch {
      this.found = "damaged";
    }
    if (!whole) return;
    const marked = whole.subarray(0, mark.bytes);
    const [, kind, format] = headingIn(marked);
    this.found = "damaged";
    if (kind !== "replay" || Number(format) !== REPLAY_FORMAT) return;
    this.length = soundBlocks(marked, REPLAY_HEADING.length).end;
    this.buffer = marked.subarray(0, this.length);
    if (this.length === marked.length) this.found = whole.length > marked.length ? "ahead" : "beginning";
  }
}
