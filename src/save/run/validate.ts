// What the engine takes for granted about a run, and a schema cannot say.

import { SHAFT } from "../../ecs/components";
import type { FloorSnapshot, RunSnapshot } from "../../game/snapshot";
import { TILE_ZERO } from "../../game/snapshot";
import { onMap } from "../../map/cells";
import { TileType } from "../../map/tile";
import { isPlayer, type Thing } from "../../systems/components";

/** Why no game could have reached this state, if none could. */
export function impossibility(run: RunSnapshot): string | undefined {
  const standing = run.floors.flatMap((floor) => floor.entities);
  const things = [...standing, ...run.falling];
  const [player, double] = things.filter(isPlayer);
  if (!player || !standing.includes(player)) return "it has no player";
  if (double) return "it has two players";
  if (player.health?.current === 0 && !run.outcome) return "the player is dead but the run goes on";
  if (new Set(things.map((thing) => thing.id)).size < things.length) return "two things share an id";
  if (things.some((thing) => thing.id >= run.nextId)) return "a thing has an id that was never given out";
  if (things.some((thing) => !onMap(thing.position))) return "a thing is off the map";
  if (!things.every(isWhole)) return "a thing lacks some of its parts";

  if (new Set(run.route.map(({ zone }) => zone)).size < run.route.length) return "a zone is entered twice";
  const zones = Map.groupBy(run.floors, ({ zone }): string => zone);
  if (!run.route.every(({ zone }) => zones.has(zone))) return "a floor is missing";
  for (const floors of zones.values()) {
    if (floors.some(({ depth }, index) => depth !== index)) return "a floor is missing or out of place";
    for (const floor of floors) {
      const flaw = flawOfFloor(floor, floor.depth === floors.length - 1);
      if (flaw) return flaw;
    }
  }
  const planned = run.plan?.layers.flat().map(({ id }) => id) ?? [];
  if (planned.some((id) => zones.has(id)) && !planned.every((id) => zones.has(id))) return "a dungeon is missing";
  const leadsOn = ({ ways, beneath = [] }: FloorSnapshot): boolean =>
    beneath.every(({ zone }) => zones.has(zone)) && ways.every(({ zone }) => zones.has(zone) || planned.includes(zone));
  if (!run.floors.every(leadsOn)) return "a way leads nowhere";
  const willLand = ({ floor, falling }: Thing): boolean =>
    floor.floorIndex === SHAFT && falling !== undefined && zones.has(floor.zoneId);
  return run.falling.every(willLand) ? undefined : "a thing is falling nowhere";
}

function isWhole({ hero, monster, health, conditions, mind, cooldowns, item, bomb, weight }: Thing): boolean {
  if (monster) return Boolean(health && conditions && mind && cooldowns && !hero);
  if (hero) return Boolean(health && conditions);
  return !health && Boolean(item || bomb || weight);
}

function flawOfFloor(floor: FloorSnapshot, isLowest: boolean): string | undefined {
  const { zone, depth, tiles, entry, stairsDown, stairsUp, ways, signs, patches, sightings } = floor;
  const has = (type: TileType): boolean => tiles.includes(String.fromCharCode(TILE_ZERO + type));
  if (isLowest && (stairsDown || has(TileType.StairsDown))) return "a floor is missing";
  if (depth === 0 && (stairsUp || has(TileType.StairsUp))) return "stairs lead up from a top floor";
  const landmarks = [entry, stairsDown ?? entry, stairsUp ?? entry, ...ways, ...signs, ...patches, ...sightings];
  if (!landmarks.every(onMap)) return "a landmark is off the map";
  const rooms = floor.arena ? [...floor.rooms, floor.arena.room] : floor.rooms;
  if (!rooms.every((room) => onMap(room) && onMap({ x: room.x + room.width - 1, y: room.y + room.height - 1 }))) {
    return "a room is off the map";
  }
  const strayed = floor.entities.some((thing) => thing.floor.zoneId !== zone || thing.floor.floorIndex !== depth);
  return strayed ? "a thing is on the wrong floor" : undefined;
}
