import type { Shown } from "../../../save/replay/format";
import { applyChange, blankFrame, type Frame, type RebuiltFrame } from "../../../save/replay/frame-diff";

/** However fast keys came or long the player thought, a frame is up for this many milliseconds at normal speed. */
const HOLD_MS = { least: 40, most: 700 };

/** A replay's frames, and a place among them. */
export class FrameList {
  private at = -1;
  private picture: RebuiltFrame = blankFrame(0, 0);

  constructor(private readonly frames: readonly Shown[]) {
    this.seek(0);
  }

  get index(): number {
    return this.at;
  }

  get last(): number {
    return this.frames.length - 1;
  }

  /** Good until the next `seek`. */
  get frame(): Frame {
    return this.picture;
  }

  get turn(): number {
    return this.frames[this.at]?.turn ?? 0;
  }

  get lastTurn(): number {
    return this.frames.at(-1)?.turn ?? 0;
  }

  get holdMs(): number {
    return Math.min(HOLD_MS.most, Math.max(HOLD_MS.least, this.frames[this.at + 1]?.ms ?? 0));
  }

  seek(wanted: number): void {
    const to = Math.max(0, Math.min(this.last, wanted));
    if (to === this.at) return;
    // Changes only run forwards, from the frame in hand or from the nearest that is drawn whole.
    let from = to;
    while (from > 0 && from !== this.at + 1 && !this.frames[from]?.size) from--;
    for (const change of this.frames.slice(from, to + 1)) this.picture = applyChange(this.picture, change);
    this.at = to;
  }

  nextFloor(): number {
    return this.arrivals().find((index) => index > this.at) ?? this.last;
  }

  previousFloor(): number {
    return this.arrivals().findLast((index) => index < this.at) ?? 0;
  }

  /** A sitting's first frame names its floor too, which is no change of floor. */
  private arrivals(): number[] {
    const indexes: number[] = [];
    let place: string | undefined;
    for (const [index, { arrival }] of this.frames.entries()) {
      if (arrival !== undefined && arrival !== place) indexes.push(index);
      place = arrival ?? place;
    }
    return indexes;
  }
}
