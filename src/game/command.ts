import * as v from "valibot";
import { RELIC_IDS } from "../content/relics";
import { DIRECTIONS } from "../map/geometry";

const integer = v.pipe(v.number(), v.safeInteger());
const tile = v.object({ x: integer, y: integer });

/** All that a player, a bot or a replay can do. Replays store these, so a shape never changes: add a row. */
export const COMMAND = v.variant("type", [
  v.object({ type: v.picklist(["move", "shove", "jump"]), direction: v.picklist(DIRECTIONS) }),
  // Take a load in hand; set it down or tip it into a hole; peg it in a hole on a cord; open or shut the floor.
  v.object({ type: v.picklist(["lift", "put", "hang", "wedge"]), direction: v.picklist(DIRECTIONS) }),
  // Throw the load in hand; pull the cord of what hangs over a tile.
  v.object({ type: v.picklist(["throw", "pull"]), target: tile }),
  v.object({ type: v.picklist(["wait", "interact"]) }),
  // It puts back all but the count of turns, which goes on, so that a replay has one command for each.
  v.object({ type: v.literal("undo") }),
  v.object({ type: v.literal("claim"), relic: v.picklist(RELIC_IDS) }),
  v.object({ type: v.literal("use"), slot: integer, target: v.optional(tile) }),
  v.object({ type: v.literal("drop"), slot: integer }),
]);

export type Command = Readonly<v.InferOutput<typeof COMMAND>>;

export function isCommand(value: unknown): value is Command {
  return v.is(COMMAND, value);
}

/** Raise this once after a release, when old commands first play out differently. A resumed run is upgraded to it. */
export const RULES_VERSION = 4;
