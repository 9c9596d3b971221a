import { closeSync, constants, existsSync, fstatSync, ftruncateSync, openSync, renameSync, writeSync } from "node:fs";
import { heading, LIMITS, soundBlocks } from "../files/blocks";
import { inFolder, keptName, readBounded } from "../files/disk";
import type { ReplayMark } from "../run/encode";
import { REPLAY_FORMAT } from "./format";

const HEADING = heading("replay", REPLAY_FORMAT);

/** A replay file being added to. Its bytes stay in memory, so it outlives a full disk or the removal of its folder. */
export class ReplayFile {
  private buffer: Buffer;
  private length: number;
  private crc: number;
  private isFull = false;

  private constructor(
    readonly path: string,
    start: Buffer,
    /** How many bytes the file is known to have right. */
    private written: number,
    /** The file there is damaged, and is to be kept under another name. */
    private inTheWay: boolean,
  ) {
    this.buffer = start;
    this.length = start.length;
    this.crc = Bun.hash.crc32(start);
  }

  static begin(path: string): ReplayFile {
    return new ReplayFile(path, Buffer.from(HEADING), 0, false);
  }

  /** Carries on from a save's mark, or from as much of the file as is sound. A lost replay never stops a run. */
  static resume(path: string, mark: ReplayMark): ReplayFile {
    let found: Buffer | undefined;
    try {
      found = readBounded(path, LIMITS.replay.stored);
    } catch {
      return new ReplayFile(path, Buffer.from(HEADING), 0, true);
    }
    if (!found) return ReplayFile.begin(path);
    const marked = found.subarray(0, mark.bytes);
    if (!marked.subarray(0, HEADING.length).equals(HEADING)) return new ReplayFile(path, Buffer.from(HEADING), 0, true);
    const replayFile = new ReplayFile(path, marked, marked.length, false);
    if (replayFile.length === mark.bytes && replayFile.crc === mark.crc) return replayFile;
    const { end } = soundBlocks(marked, HEADING.length);
    const damaged = end < marked.length;
    return new ReplayFile(path, marked.subarray(0, end), damaged ? 0 : end, damaged);
  }

  get bytes(): Buffer {
    return this.buffer.subarray(0, this.length);
  }

  get mark(): ReplayMark {
    return { bytes: this.length, crc: this.crc };
  }

  get isWritten(): boolean {
    return this.written === this.length;
  }

  append(blocks: readonly Buffer[]): void {
    for (const block of blocks) {
      const end = this.length + block.length;
      // Past the limit no release would read any of it.
      this.isFull ||= end > LIMITS.replay.stored;
      if (this.isFull) return;
      if (end > this.buffer.length) this.buffer = Buffer.concat([this.bytes], Math.ceil(end * 1.5));
      this.buffer.set(block, this.length);
      this.length = end;
      this.crc = Bun.hash.crc32(block, this.crc);
    }
  }

  /** Writes whatever the file lacks. */
  write(): void {
    if (this.inTheWay && existsSync(this.path)) renameSync(this.path, keptName(this.path));
    this.inTheWay = false;
    const flags = constants.O_WRONLY | constants.O_CREAT | constants.O_NONBLOCK;
    const descriptor = inFolder(this.path, () => openSync(this.path, flags));
    try {
      const { size } = fstatSync(descriptor);
      this.written = Math.min(this.written, size);
      if (size > this.written) ftruncateSync(descriptor, this.written);
      while (!this.isWritten) {
        this.written += writeSync(descriptor, this.buffer, this.written, this.length - this.written, this.written);
      }
    } finally {
      closeSync(descriptor);
    }
  }
}
