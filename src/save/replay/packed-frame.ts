import { unpackBlocks } from "../files/blocks";
import type { Shown } from "./format";
import type { Stroke } from "./frame-diff";

/** Frames are read in order, so the block in hand usually has the next one too. */
let unpacked: { readonly payload: Buffer; readonly lines: readonly unknown[] } | undefined;

/** A frame whose strokes stay in the file's bytes until they are asked for: parsed, they take twenty times the room. */
export class PackedFrame implements Shown {
  readonly type = "frame";
  readonly turn: number;
  readonly ms: number;
  readonly arrival: Shown["arrival"];
  readonly size: Shown["size"];
  readonly cursor: Shown["cursor"];

  /** `checked` is what that line of the block holds. */
  constructor(
    checked: Shown,
    private readonly payload: Buffer,
    private readonly line: number,
  ) {
    ({ turn: this.turn, ms: this.ms, arrival: this.arrival, size: this.size, cursor: this.cursor } = checked);
  }

  get strokes(): readonly Stroke[] {
    return this.whole.strokes;
  }

  get colours(): Shown["colours"] {
    return this.whole.colours;
  }

  private get whole(): Shown {
    const { payload, line } = this;
    if (unpacked?.payload !== payload) unpacked = { payload, lines: unpackBlocks([payload], "replay") };
    return unpacked.lines[line] as Shown;
  }
}
