import type { Legend } from "../notation";
import type { Find } from "../zone-row";

/** One way of drawing a set piece. */
export interface Variant {
  /**
   * Two little maps side by side: the upper floor, then what lies under it. A `?` is left to the room. Bars, a bolted
   * gate and `#` on the lower floor are the rim of a vault, which is cut out of the rock beside a room.
   */
  readonly picture: string;
  /** What each `*` is: the upper map's in reading order, then the lower's. */
  readonly finds?: readonly Find[];
  /** The terrain under a sign, as in `{ e: "~" }`. */
  readonly under?: Readonly<Record<string, string>>;
  readonly legend?: Legend;
}

/** An idea that spans two floors. The generator turns it, fits it to a pair of rooms, and fills them. */
export interface SetPieceRow {
  readonly name: string;
  /** What it offers, and at what price. */
  readonly about: string;
  /** The id of the dungeon that it belongs to. */
  readonly zone: string;
  readonly variants: readonly Variant[];
}
