import type { GearId } from "../../content/items";
import type { Command } from "../../game/command";
import type { PlayerView } from "../../game/view";
import type { GameEvent } from "../../systems/events";

/** One turn of a way out, as it goes on the real game. */
export interface Step {
  readonly before: PlayerView;
  readonly command: Command;
  readonly events: readonly GameEvent[];
  readonly after: PlayerView;
}

export interface WayOut {
  readonly found: true;
  /** 1 is the turn of the death. */
  readonly turnsBack: number;
  readonly steps: readonly Step[];
  /** Nothing awake is left in sight; the player is off the floor; or what is left cannot get at them. */
  readonly end: "won" | "left" | "clear";
  /** What was still in the pack at the death, and is needed by this way out or by another from the same turn. */
  readonly unused: readonly GearId[];
}

export interface NoWayOut {
  readonly found: false;
  /** How many turns were searched. */
  readonly turnsBack: number;
  /** Why no more were: the fight had not begun, the search is at a limit, or the turns before are not on record. */
  readonly stop: "calm" | "limit" | "record";
}

/** What the search back from a death came to. */
export type Verdict = WayOut | NoWayOut;
