// What the player can tell of the floor below, as it stands.

import type { ItemId } from "../../content/items";
import type { Point } from "../../map/geometry";
import { contains, pointsOf, same, squareAround, thingAt } from "../../map/geometry";
import { TileType } from "../../map/tile";
import { tileAcross } from "../../systems/arriving";
import type { Who } from "../../systems/events";
import { who } from "../../systems/events";
import { tileUnder } from "../../systems/landing";
import { roomAt, vaultAt } from "../../systems/rooms";
import type { Stage } from "../../systems/stage";
import type { Room } from "../../world/zone";
import { glimpseOf, isBlind, VIEWS_DOWN } from "../glimpse";
import type { Scene } from "../view";
import type { Dweller } from "./landed";
import { dwellersOf, landedBelow, roomUnder } from "./landed";

/** What *Below* shows for a hole, counting what is already on its way. */
export interface Below {
  /** The landing tile and its eight neighbours, in reading order. */
  readonly cells: readonly { readonly terrain: TileType; readonly monster?: Dweller; readonly item?: ItemId }[];
  readonly room: "altar" | "arena" | "stairs" | "vault" | "plain";
  /** All that are in the room. */
  readonly monsters: readonly Dweller[];
  readonly items: readonly ItemId[];
  /** What is yet to land in it, in order. */
  readonly waiting: readonly Who["kind"][];
}

function sortOf({ floor, map }: Stage, room: Room): Below["room"] {
  const has = (...types: TileType[]): boolean => map.find(...types).some((tile) => contains(room, tile));
  if (vaultAt(floor, room) === room) return "vault";
  if (floor.arena && same(room, floor.arena.room)) return "arena";
  if (has(TileType.Altar, TileType.ClaimedAltar, TileType.DarkAltar)) return "altar";
  return has(TileType.StairsUp, TileType.StairsDown) ? "stairs" : "plain";
}

/** What lies under a hole, a chain or cracked floor that has been seen; or under any tile, for a hero who sounds the floor. */
export function lookBelow(scene: Scene, hole: Point): Below | undefined {
  if (isBlind(scene.floor, scene.floor.map.typeAt(hole), hole)) return undefined;
  const isOpening = VIEWS_DOWN.some((type) => type === scene.floor.map.typeAt(hole));
  const room = isOpening || scene.rules.numbers.sounding ? roomUnder(scene, hole) : undefined;
  const stage = room && landedBelow(scene);
  if (!room || !stage) return undefined;
  const monsters = dwellersOf(stage, room);
  const loose = stage.entities.having("item").filter(({ position }) => roomAt(stage.floor, position) === room);
  const chained = scene.floor.map.typeAt(hole) === TileType.Chain;
  const centre = chained ? tileAcross(stage, { by: "jump", at: hole, chained }) : tileUnder(stage, hole);
  const cells = pointsOf(squareAround(centre, 1)).map((tile) => ({
    terrain: stage.map.typeAt(tile),
    monster: monsters.find(({ id }) => id === stage.entities.at(tile, "monster")?.id),
    item: thingAt(loose, tile)?.item.kind,
  }));
  const waiting = scene.queue.filter(
    ({ falling, position }) => falling?.toDepth === stage.floor.depth && roomUnder(scene, position) === room,
  );
  const items = loose.map(({ item }) => item.kind);
  return { cells, room: sortOf(stage, room), monsters, items, waiting: waiting.map((thing) => who(thing).kind) };
}

/** All the monsters known to be below, once what is on its way has landed. */
export function dwellersBelow(scene: Scene): Dweller[] {
  const stage = landedBelow(scene);
  return stage ? dwellersOf(stage) : [];
}

/** A floor as the player left it, with what they now see of the one under it: what *Below* would show after a climb. */
export function fromAbove(upstairs: Scene, { floor, player, monsters, items }: Scene): Scene {
  const below = glimpseOf(floor, [...monsters, ...items], floor.rooms);
  const { health, hero } = player;
  return { ...upstairs, player: { ...upstairs.player, health, hero }, queue: [], below };
}

/** The tiles that have a monster right under them, for a hero who sounds the floor. */
export function heardBelow(scene: Scene): Point[] {
  const stage = scene.rules.numbers.sounding ? landedBelow(scene) : undefined;
  return stage?.monsters().map(({ position }) => position) ?? [];
}
