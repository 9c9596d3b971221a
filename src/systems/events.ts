import type { Condition } from "../content/effects";
import type { GearId, ItemId } from "../content/items";
import type { LoadId } from "../content/loads";
import type { Answer } from "../content/monster-row";
import type { MonsterId } from "../content/monsters";
import type { Trap } from "../content/phases";
import type { Goods } from "../content/place-row";
import type { PlaceId } from "../content/places";
import type { RelicId } from "../content/relics";
import type { ZoneId } from "../content/zones";
import type { EntityId } from "../ecs/components";
import type { Point, Rectangle } from "../map/geometry";
import type { TileType } from "../map/tile";
import type { Cause, Creature, Thing, Weight } from "./components";

/** An entity as an event names it. */
export interface Who {
  readonly id: EntityId;
  readonly kind: MonsterId | ItemId | "player" | Weight | "lit bomb";
  readonly at: Point;
}

export function who(thing: Thing): Who {
  const kind = thing.monster ?? thing.item?.kind ?? thing.weight ?? (thing.bomb ? "lit bomb" : "player");
  return { id: thing.id, kind, at: thing.position };
}

/** Something that is in a room when its queue begins to land. */
export interface Occupant extends Who {
  readonly health?: Creature["health"];
  readonly asleep?: true;
  readonly hung?: true;
}

/** `altar` is found only in replays from before release 3.0.0. */
export type Passage = "stairsDown" | "stairsUp" | "jump" | "way" | "altar" | "climb";

/** What stops a pull: the creature's own weight, the rule that keeps a keeper in, unseen ground, a body or terrain. */
export type Snag =
  | { readonly on: "weight" | "room" | "dark" }
  | { readonly on: "body"; readonly kind: Who["kind"] }
  | { readonly on: "terrain"; readonly terrain: TileType };

/** What a monster that did not attack chose to do with its turn. */
export type Manoeuvre = "guards" | "holds" | "flees" | "backsOff" | "closesIn" | "takesAim" | "turns" | "feeds";

/** What the player saw or heard happen. Events are data: `ui/` writes the sentences. */
export type GameEvent =
  | {
      readonly type: "hurt";
      readonly who: Who;
      readonly amount: number;
      readonly cause: Cause;
      readonly attack?: string;
      /** The monster whose bite or attack it was. */
      readonly by?: EntityId;
    }
  | { readonly type: "healed"; readonly who: Who; readonly amount: number }
  | { readonly type: "afflicted"; readonly who: Who; readonly condition: Condition }
  | {
      readonly type: "missed" | "pulled" | "swapped" | "woke" | "slept" | "summoned";
      readonly who: Who;
    }
  /** `yours` if it counts as the player's kill. */
  | { readonly type: "died"; readonly who: Who; readonly cause?: Cause; readonly yours?: true }
  /** From a reliquary. */
  | { readonly type: "chose"; readonly relic: RelicId }
  /** `attack` is a wind-up that it takes with it. */
  | { readonly type: "fell"; readonly who: Who; readonly attack?: string }
  /** Fumes or a cave-in are on their way to the floor above; an item is destroyed. */
  | { readonly type: "rose" | "ruined"; readonly who: Who }
  /** A keeper takes nothing from outside its room; steps out from under a second jump. */
  | { readonly type: "shrugged" | "dodged"; readonly who: Who }
  | { readonly type: "burrowed"; readonly who: Who; readonly to: Point }
  | { readonly type: "pelted"; readonly who: Who; readonly cause: Cause }
  | { readonly type: "alighted"; readonly who: Who; readonly cause: "jump" | "climb" }
  /**
   * A room's queue is about to come down, and is shown wherever the player is: `ground` is its terrain and that of its
   * walls, in reading order. All that happens in it is reported, up to the next `aftermath`.
   */
  | {
      readonly type: "landing";
      readonly room: Rectangle;
      readonly ground: readonly TileType[];
      readonly occupants: readonly Occupant[];
    }
  /** Something comes down on these tiles; or is left hanging over them, on a cord. */
  | { readonly type: "landed" | "hung"; readonly who: Who; readonly tiles: readonly Point[] }
  /** Any steps that the answer takes follow it. */
  | { readonly type: "answered"; readonly who: Who; readonly answer: Answer | "flees" | "feeds" }
  /** `who` is the prize, which now lies loose. */
  | { readonly type: "freed"; readonly who: Who; readonly from: TileType }
  /** `at` is where the load was taken from, or was put, thrown or left. */
  | { readonly type: "took" | "put" | "threw" | "pegged" | "lostGrip"; readonly load: LoadId; readonly at: Point }
  | { readonly type: "wedged" | "tugged"; readonly at: Point }
  /** The sum of a room's landing. */
  | { readonly type: "aftermath"; readonly landed: number; readonly damage: number; readonly kills: number }
  /** One tile of a walk, or of anything `forced`; or the whole of a leap. */
  | { readonly type: "moved"; readonly who: Who; readonly from: Point; readonly to: Point; readonly forced: boolean }
  /** It has a `cause` if it is the player's own shove. */
  | { readonly type: "shoved"; readonly who: Who; readonly cause?: Cause }
  /** Each follows its damage: `who` was struck by the player's weapon, or bit the player. */
  | { readonly type: "hit" | "bit"; readonly who: Who }
  | { readonly type: "snagged"; readonly who: Who; readonly snag: Snag }
  /** Floor that was opened became rubble, since a gap there would block a way. */
  | { readonly type: "slumped"; readonly at: Point }
  | { readonly type: "slammed"; readonly who: Who; readonly into: Point }
  | { readonly type: "blocked" | "vanished" | "split" | "interrupted" | "doused" | "struggled"; readonly who: Who }
  | { readonly type: "woundUp"; readonly who: Who; readonly attack: string }
  | {
      readonly type: "struck";
      readonly cause: Cause;
      readonly attack?: string;
      readonly tiles: readonly Point[];
      readonly from?: Point;
      /** The monster whose attack it was. */
      readonly by?: EntityId;
    }
  | { readonly type: "reshaped"; readonly at: Point; readonly from: TileType; readonly to: TileType }
  | { readonly type: "heard"; readonly sound: "fall" | "blast" | "bell" }
  | { readonly type: "pickedUp" | "dropped" | "stolen" | "passedOver" | "wielded"; readonly item: ItemId }
  | { readonly type: "used" | "recharged"; readonly item: GearId }
  | { readonly type: "read"; readonly zone: ZoneId }
  /** The player has gone into the other zone of its layer. */
  | { readonly type: "shut"; readonly zone: ZoneId }
  | { readonly type: "claimed"; readonly zone: ZoneId; readonly relic: RelicId; readonly seals: number }
  | { readonly type: "accepted"; readonly place: PlaceId; readonly gives: Goods; readonly gets: Goods }
  /** A master is caught. Its damage follows, as the attack "trap". */
  | { readonly type: "trapped"; readonly who: Who; readonly trap: Trap }
  | { readonly type: "phase"; readonly phase: number }
  | { readonly type: "shutIn" | "lifted" | "unbolted" | "undone" }
  | { readonly type: "arrived"; readonly zone: ZoneId; readonly depth: number; readonly by: Passage };

/** Why a command was not carried out. A refused command changes nothing. */
export type Refusal =
  /** It has not the shape of any command. */
  | "malformed"
  | "runOver"
  | "blocked"
  | "hole"
  | "noHole"
  | "stuck"
  | "nothingHere"
  | "nothingToShove"
  | "tooHeavy"
  | "braced"
  | "wedged"
  | "nothingToUndo"
  /** A shove with no room for a slam: from a doorway or corridor, or at a monster in one. */
  | "cramped"
  /** A vault's gate, from outside. */
  | "bolted"
  | "guarded"
  | "sealed"
  | "chooseRelic"
  | "notOffered"
  | "unhurt"
  | "watched"
  | "tooWeak"
  | "fewDraughts"
  | "noTool"
  | "noRelic"
  | "plainWeapon"
  | "noRoom"
  | "noBetter"
  | "packFull"
  | "haveOne"
  | "emptySlot"
  | "noCharges"
  | "badTarget"
  | "handsFull"
  | "handsEmpty"
  /** A monster is beside the player, on a rung where that matters. */
  | "harried"
  | "nothingToLift"
  /** A load cannot stand there; or would cut a way, and so would a hole. */
  | "noPlace"
  | "inTheWay"
  /** What is dragged goes only down. */
  | "heavyLoad"
  | "noWedges"
  | "nothingToWedge"
  /** No room lies beneath, so there is nothing for a wedge to open. */
  | "overRock"
  | "noCord"
  /** A keeper, from outside its room. */
  | "beyondReach";

/** A command is checked first and done after: its plan is the reason it cannot be done, or the doing of it. */
export type Plan = Refusal | (() => void);

export function harmTo({ id }: Thing, events: readonly GameEvent[]): number {
  let sum = 0;
  for (const event of events) if (event.type === "hurt" && event.who.id === id) sum += event.amount;
  return sum;
}
