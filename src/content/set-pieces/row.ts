import type { TileType } from "../../map/tile";
import type { LoadId } from "../loads";
import type { Answer, Trait } from "../monster-row";
import type { MonsterId } from "../monsters";
import type { Impact } from "../terrain";

/** The least and the most, both included. */
export type Bounds = readonly [number, number];

/**
 * The tiles of a site that its parts are placed by: the best spot for a drop on its monsters, the opening that shows
 * them, its prize, and one for a part's own use.
 */
export type Anchor = "mark" | "view" | "prize" | "own";

/** Terrain that a part needs, and where it may go. The generator finds the tiles. */
export interface Placing {
  readonly lay: TileType;
  /** It goes on the floor over the site. */
  readonly above?: true;
  /** Its steps from each of these. */
  readonly near?: Readonly<Partial<Record<Anchor, Bounds>>>;
  /** As many as fit, and the part fails with fewer than the least. One if not given. */
  readonly count?: Bounds;
  /** The fewest steps between two of its tiles. */
  readonly apart?: number;
  /** Its tiles touch. Only the first is held to `near`. */
  readonly patch?: true;
  /** It runs from this anchor to the mark. */
  readonly trail?: Anchor;
  /** Its first tile is this anchor from now on. */
  readonly as?: Anchor;
}

/** What is asked of a monster: a kind, an answer to a crash, a trait, the health to outlast a boulder, or a long reach. */
export type Role = MonsterId | Answer | Trait | "big" | "reaches";

interface Part {
  readonly name: string;
  /** The question that it asks. */
  readonly about: string;
  /** The ids of the dungeons that have it. Without these, any that has the monsters for it. */
  readonly zones?: readonly string[] | undefined;
  /** How often it is dealt, beside the others of its sort. 1 if not given. */
  readonly share?: number;
  readonly ground?: readonly Placing[];
  /** What hurts the site's monsters most. A complication overrules a target. */
  readonly best?: Impact;
  /** Loads that suit it, which the floor above is likely to have. It is sure to have a lair's first. */
  readonly wants?: readonly LoadId[];
}

/** Who is below, and how they stand. */
export interface Target extends Part {
  readonly part: "target";
  /** It is a keeper's room. The keeper stands on the mark, and the roles are those of its attendants. */
  readonly lair?: true;
  readonly best: Impact;
  /** Of its first monsters, in order. The first stands on the mark. */
  readonly roles: readonly Role[];
  /** The others' steps from the mark, and the fewest between two of them. */
  readonly stand: Bounds;
  readonly apart?: number;
  readonly awake?: true;
}

/** How the site is seen from above, and whether there is a quick way back up. */
export interface Way extends Part {
  readonly part: "way";
}

/** What makes the plain plan the wrong one. */
export interface Complication extends Part {
  readonly part: "complication";
  /** The ids of the ways that it goes with, if not all. */
  readonly ways?: readonly string[];
  /** It makes no sense where this is best. */
  readonly notWith?: Impact;
  /** Who must live in the room above. */
  readonly lodger?: Role;
}

/** What there is to win, and what keeps it. */
export interface Prize extends Part {
  readonly part: "prize";
  /** A casket, plain floor, or: a vault beside the room, one beside the room above, or a ring of spikes above. */
  readonly kept: TileType | "vault" | "attic" | "ringed";
  readonly ways?: readonly string[];
  /** The load that opens it lies in the site's own room. */
  readonly openerBelow?: true;
}

export type SetPieceRow = Target | Way | Complication | Prize;
