import { damageOf } from "../content/effects";
import { attackIn } from "../content/monster-row";
import type { RelicId } from "../content/relics";
import type { Ruleset } from "../content/ruleset";
import type { ZoneId } from "../content/zones";
import { cached } from "../data/cached";
import type { EntityId } from "../ecs/components";
import type { GameMap } from "../map/game-map";
import { boundsOf, type Point, pointsOf } from "../map/geometry";
import type { Sight } from "../map/sight";
import { areaOf } from "../systems/area";
import {
  type Bomb,
  isMonster,
  isRigging,
  type LooseItem,
  type Monster,
  type Player,
  type Rigging,
  type Thing,
} from "../systems/components";
import { type Who, who } from "../systems/events";
import { relicsOffered } from "../systems/interact";
import { sitesFound } from "../systems/places";
import type { PlayedFloor, Stage } from "../systems/stage";
import { NO_PLAN, type RunPlan } from "../world/plan";
import { inArena, type Room } from "../world/zone";
import type { Atlas } from "./atlas";
import { shutZones } from "./descent";
import type { Glimpse } from "./glimpse";
import { type Cast, castOf } from "./rules";
import { tierOf } from "./settle";
import { copyOf, type Outcome, type Place, type RunState } from "./snapshot";

/** A tile on which something is about to land. */
interface Mark extends Point {
  readonly damage: number;
  readonly turns: number;
  readonly by: EntityId;
}

/** What the player sees and remembers of one floor: all that a preview needs. */
export interface Scene {
  readonly rules: Ruleset;
  readonly zone: ZoneId;
  readonly floorCount: number;
  /** Another floor lies under this one, in this zone or the next. */
  readonly hasBelow: boolean;
  /** Its map is the one that the fog shows, and it lists only the parts of rooms, the stairs and ways that have been found. */
  readonly floor: PlayedFloor;
  readonly player: Player;
  /** In sight, by id. */
  readonly monsters: readonly Monster[];
  readonly items: readonly LooseItem[];
  /** Those whose blast would reach a tile in sight: a fuse can be heard round a corner. */
  readonly bombs: readonly Bomb[];
  /** The load that the player drags, and those that hang on cords in sight. */
  readonly rigging: readonly Rigging[];
  /** What is known to be between floors, in order, with depths counted as in `falling`. Like the next two, it is for `across/` alone. */
  readonly queue: readonly Thing[];
  /** One for each zone that has been seen into. */
  readonly below: readonly Glimpse[];
  readonly above?: Glimpse;
}

/** All that the player knows. The screen and the bots are given nothing else. */
export interface PlayerView extends Scene, Cast {
  readonly seed: string;
  readonly wizard: boolean;
  readonly noMonsters: boolean;
  /** A turn of an old replay. Forecasts follow today's rules, so none is shown. */
  readonly isOfOlderRules?: true;
  /** The cords that hang over explored tiles out of sight. Only the player moves one, so memory is exact. */
  readonly farCords?: readonly Rigging[];
  readonly turn: number;
  readonly kills: number;
  readonly outcome: Outcome | undefined;
  readonly depth: number;
  readonly map: GameMap;
  readonly sight: Sight;
  readonly marks: readonly Mark[];
  /** What the altar or reliquary underfoot offers. */
  readonly offer: readonly RelicId[];
  /** What has been seen to go down and has yet to land. Depths are counted on from this zone's, into those beneath. */
  readonly falling: readonly { readonly kind: Who["kind"]; readonly toDepth: number }[];
  /** Where each of those went through. */
  readonly fallingFrom: readonly Point[];
  /** The Foundry's master is heard from the floors under its own, so that a hole never loses it. */
  readonly bossAbove: boolean;
  readonly plan: RunPlan;
  /** The zones entered, in order; and those passed over, which are shut for good. */
  readonly route: readonly ZoneId[];
  readonly shut: readonly ZoneId[];
  /** The floors next to this one that lie on the shortest way to another. */
  stepsToward(goal: Place): Place[];
  /** From 0 to 2, or 3 in a dungeon entered before release 3.0.0. */
  dangerOf(zone: ZoneId): number;
  atlas(): Atlas;
}

function marksOf({ rules, floor, monsters, bombs }: Scene): Mark[] {
  const marks: Mark[] = [];
  for (const { id, monster, windUp } of monsters) {
    if (!windUp) continue;
    const damage = damageOf(attackIn(rules.monsters[monster], windUp.attack)?.effects ?? []);
    for (const { x, y } of windUp.tiles) marks.push({ x, y, damage, turns: windUp.turns, by: id });
  }
  for (const { id, position, bomb } of bombs) {
    for (const { x, y } of areaOf(floor.map, rules.deeds.blast, position, position)) {
      marks.push({ x, y, damage: damageOf(rules.deeds.blast.effects), turns: bomb.turns, by: id });
    }
  }
  return marks.filter((mark) => floor.map.isExplored(mark));
}

const seenParts = new WeakMap<GameMap, Map<Room, Room | undefined>>();

/** The least rectangle that holds all that has been seen of an area. A known map is never changed, so it is kept. */
function seenPart(map: GameMap, area: Room): Room | undefined {
  return cached(
    cached(seenParts, map, () => new Map()),
    area,
    () => {
      const tiles = pointsOf(area).filter((tile) => map.isExplored(tile));
      return tiles.length > 0 ? boundsOf(tiles) : undefined;
    },
  );
}

/** A player who came in by a hole or the stairs has heard the portcullis fall. */
function knownArena({ floor, player }: Stage, map: GameMap): PlayedFloor["arena"] {
  const { arena } = floor;
  if (!arena || !(map.isExplored(arena.door) || inArena(floor, player.position))) return undefined;
  return { door: arena.door, room: seenPart(map, arena.room) ?? { ...arena.door, width: 0, height: 0 } };
}

function knownFloor(stage: Stage): PlayedFloor {
  const { floor, sight } = stage;
  const map = floor.map.asKnown();
  const found = (point: Point | undefined): Point | undefined => (point && map.isExplored(point) ? point : undefined);
  const seen = floor.rooms.map((room) => seenPart(map, room));
  const rooms = seen.filter((room) => room !== undefined);
  const partsSeen = (areas: readonly Room[] | undefined): Room[] | undefined =>
    areas?.flatMap((area) => seenPart(map, area) ?? []);
  return {
    ...floor,
    map,
    intensity: 0,
    setPieces: undefined,
    rooms,
    roomsEntered: floor.roomsEntered.map((index) => seen.slice(0, index).filter(Boolean).length),
    vaults: partsSeen(floor.vaults),
    hollows: partsSeen(floor.hollows),
    skylights: floor.skylights?.filter(found),
    entry: found(floor.entry) ?? stage.player.position,
    stairsDown: found(floor.stairsDown),
    stairsUp: found(floor.stairsUp),
    ways: floor.ways.filter(found),
    signs: floor.signs.filter(found),
    chains: undefined,
    places: sitesFound(stage),
    relics: relicsOffered(stage),
    arena: knownArena(stage, map),
    patches: floor.patches.filter((patch) => sight.has(patch) && stage.rules.terrain[map.typeAt(patch)].lasts),
  };
}

export function viewOf(
  stage: Stage,
  run: RunState,
  {
    floorCount,
    queue,
    below,
    above,
    ...beyond
  }: Pick<PlayerView, "floorCount" | "queue" | "below" | "above" | "bossAbove" | "atlas" | "stepsToward">,
): PlayerView {
  const { sight, entities } = stage;
  const floor = knownFloor(stage);
  const inSight = (thing: Thing): boolean => sight.has(thing.position);
  const audible = ({ position }: Thing): boolean =>
    areaOf(stage.map, stage.rules.deeds.blast, position, position).some((tile) => sight.has(tile));
  // How far a line runs into the dark would tell where the wall is.
  const asSeen = ({ windUp, ...monster }: Monster): Monster => ({
    ...monster,
    ...(windUp && { windUp: { ...windUp, tiles: windUp.tiles.filter((tile) => floor.map.isExplored(tile)) } }),
  });
  const byId = queue.toSorted((a, b) => a.id - b.id);
  const scene: Scene = {
    rules: stage.rules,
    zone: stage.zone,
    floorCount,
    hasBelow: stage.hasBelow,
    floor,
    player: copyOf(stage.player),
    monsters: entities.all().filter(isMonster).filter(inSight).map(asSeen),
    items: entities.having("item").filter(inSight).map(copyOf),
    bombs: entities.having("bomb").filter(audible).map(copyOf),
    rigging: entities.all().filter(isRigging).filter(inSight).map(copyOf),
    queue,
    below,
    above,
  };
  return {
    ...scene,
    ...castOf(run.options),
    seed: run.options.seed,
    wizard: run.options.wizard === true,
    noMonsters: run.options.noMonsters === true,
    turn: run.turn,
    kills: run.kills,
    outcome: run.outcome,
    depth: floor.depth,
    map: floor.map,
    sight,
    farCords: entities
      .all()
      .filter(isRigging)
      .filter((thing) => thing.held === "hung" && !inSight(thing) && floor.map.isExplored(thing.position))
      .map(copyOf),
    marks: marksOf(scene),
    offer: floor.relics,
    falling: byId.map((thing) => ({ kind: who(thing).kind, toDepth: thing.falling?.toDepth ?? 0 })),
    fallingFrom: byId.map((thing) => thing.position),
    ...beyond,
    plan: run.plan ?? NO_PLAN,
    route: run.route.map(({ zone }) => zone),
    shut: shutZones(run),
    dangerOf: (zone: ZoneId): number => tierOf(run, zone, stage.rules),
  };
}
