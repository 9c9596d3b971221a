// What the player can tell of the floor below, as it stands.

import type { ItemId } from "../../content/items";
import { LOAD_TERRAINS } from "../../content/loads";
import type { ZoneId } from "../../content/zones";
import { cached } from "../../data/cached";
import type { Point } from "../../map/geometry";
import { contains, pointsOf, same, squareAround, thingAt } from "../../map/geometry";
import { HOLES, TileType } from "../../map/tile";
import { tileAcross } from "../../systems/arriving";
import { isRigging, type Weight } from "../../systems/components";
import type { Who } from "../../systems/events";
import { who } from "../../systems/events";
import { tileUnder } from "../../systems/landing";
import { roomAt, vaultAt } from "../../systems/rooms";
import type { Stage } from "../../systems/stage";
import type { Room } from "../../world/zone";
import { zoneUnder } from "../../world/zone";
import { type Glimpse, glimpseOf, isBlind, VIEWS_DOWN } from "../glimpse";
import type { Scene } from "../view";
import type { Dweller } from "./landed";
import { dwellersOf, glimpseUnder, landedBelow, landedNext, roomThrough, roomUnder } from "./landed";

/** What *Below* shows for a hole, counting what is already on its way. */
export interface Below {
  readonly zone: ZoneId;
  /** How far what is dropped there falls: 1, or more where holes line up. All the rest is of the floor where it ends. */
  readonly floors: number;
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
  if (has(TileType.Altar, TileType.ClaimedAltar, TileType.DarkAltar, TileType.Entrance)) return "altar";
  return has(TileType.StairsUp, TileType.StairsDown) ? "stairs" : "plain";
}

/** What lies under a hole, a chain or cracked floor that has been seen; or under any tile, for a hero who sounds the floor. */
export function lookBelow(scene: Scene, hole: Point): Below | undefined {
  if (isBlind(scene.floor, scene.floor.map.typeAt(hole), hole)) return undefined;
  const isOpening = VIEWS_DOWN.some((type) => type === scene.floor.map.typeAt(hole));
  if (!isOpening && !scene.rules.numbers.sounding) return undefined;
  const stageOf = (glimpse: Glimpse | undefined): Stage | undefined =>
    landedBelow(scene).find((each) => each.glimpse === glimpse)?.stage;
  let [glimpse, room] = [glimpseUnder(scene.floor, scene.below, hole), roomUnder(scene, hole)];
  while (glimpse && stageOf(glimpse)?.map.is(hole, HOLES)) {
    const deeper = roomThrough(glimpse.floor, glimpse.deeper, hole);
    if (!deeper) break;
    [glimpse, room] = [glimpseUnder(glimpse.floor, glimpse.deeper, hole), deeper];
  }
  const stage = stageOf(glimpse);
  if (!glimpse || !room || !stage) return undefined;
  const { zone, level } = glimpse;
  const floors = level - scene.floor.depth;
  const monsters = dwellersOf(stage, room);
  const loose = stage.entities.having("item").filter(({ position }) => roomAt(stage.floor, position) === room);
  const chained = floors === 1 && scene.floor.map.typeAt(hole) === TileType.Chain;
  const centre = chained ? tileAcross(stage, { by: "jump", at: hole, chained }) : tileUnder(stage, hole);
  const cells = pointsOf(squareAround(centre, 1)).map((tile) => ({
    terrain: stage.map.typeAt(tile),
    monster: monsters.find(({ id }) => id === stage.entities.at(tile, "monster")?.id),
    item: thingAt(loose, tile)?.item.kind,
  }));
  const waiting = scene.queue.filter(({ falling, position }) =>
    floors === 1
      ? falling?.toDepth === level && roomUnder(scene, position) === room
      : (falling?.toDepth ?? 0) > scene.floor.depth && same(position, hole),
  );
  const items = loose.map(({ item }) => item.kind);
  return {
    zone,
    floors,
    cells,
    room: sortOf(stage, room),
    monsters,
    items,
    waiting: waiting.map((thing) => who(thing).kind),
  };
}

/** All the monsters known to be so many floors below at most, once what is on its way has landed. */
export function dwellersBelow(scene: Scene, floors: number = 1): Dweller[] {
  return landedBelow(scene).flatMap(({ glimpse, stage }) =>
    glimpse.level - scene.floor.depth <= floors ? dwellersOf(stage) : [],
  );
}

/** A floor as the player left it, with what they now see of the one under it: what *Below* would show after a climb. */
export function fromAbove(upstairs: Scene, { zone, hasBelow, floor, player, monsters, items, rigging }: Scene): Scene {
  const below = glimpseOf(
    floor,
    [...monsters, ...items, ...rigging.filter(({ held }) => held === "hung")],
    floor.rooms,
    { zone, level: upstairs.floor.depth + 1, hasBelow, deeper: [] },
  );
  const { health, hero } = player;
  return { ...upstairs, player: { ...upstairs.player, health, hero }, queue: [], below: [below] };
}

/** Something on the floor below, marked on the tile above it. */
export type Shadow = { readonly at: Point } & (
  | { readonly of: "monster"; readonly dweller: Dweller }
  /** `casket` is the terrain that holds it, unless it lies loose. */
  | { readonly of: "prize"; readonly item: ItemId; readonly casket?: TileType }
  | { readonly of: "cord"; readonly load: Weight }
  | { readonly of: "ground"; readonly terrain: TileType }
);

/** The terrain below that changes a plan. */
const TELLING_GROUND = [
  ...LOAD_TERRAINS,
  TileType.Water,
  TileType.Oil,
  TileType.Fire,
  TileType.Plate,
  TileType.Burrow,
  TileType.Hole,
];

const shadows = new WeakMap<Stage, Shadow[]>();

function shadowsIn(stage: Stage): Shadow[] {
  const { map, entities, rules } = stage;
  const prizes = entities.having("item").map(({ position: at, item }): Shadow => {
    const casket = map.typeAt(at);
    return { at, of: "prize", item: item.kind, ...(rules.terrain[casket].casket && { casket }) };
  });
  return [
    ...dwellersOf(stage).map((dweller): Shadow => ({ at: dweller.at, of: "monster", dweller })),
    ...prizes,
    ...entities
      .all()
      .filter(isRigging)
      .map(({ position: at, weight }): Shadow => ({ at, of: "cord", load: weight })),
    ...map.find(...TELLING_GROUND).map((at): Shadow => ({ at, of: "ground", terrain: map.typeAt(at) })),
  ];
}

/**
 * What is in the rooms that have been seen into, once all that is on its way has landed; the weightiest first. Only
 * explored tiles take a shadow, so that nothing of another floor lifts this one's fog.
 */
export function shadowsBelow(scene: Scene): Shadow[] {
  const { floor } = scene;
  return landedNext(scene).flatMap(({ stage }) =>
    cached(shadows, stage, shadowsIn).filter(
      ({ at }) => floor.map.isExplored(at) && (!floor.beneath || zoneUnder(floor, at) === stage.zone),
    ),
  );
}
