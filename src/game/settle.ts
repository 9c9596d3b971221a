import { STARTING_GEAR, STARTING_WEAPON } from "../content/items";
import { RULES } from "../content/rules";
import { ZONES, type ZoneId } from "../content/zones";
import type { FloorEntities, World } from "../ecs/world";
import type { Point } from "../map/geometry";
import type { Components, Player } from "../systems/components";
import { freshCount } from "../systems/pack";
import { spawnMonster } from "../systems/spawn";
import type { PlayedFloor } from "../systems/stage";
import type { DugFloor, Zone } from "../world/zone";
import { RULES_VERSION } from "./command";
import type { RunState } from "./snapshot";

const HIGHEST_TIER = 2;

/** The highest tier of monster that a zone has, or would have if it were entered now. */
export function tierOf({ route }: RunState, zone: ZoneId): number {
  const dungeonsEntered = route.filter((stop) => ZONES[stop.zone].kind !== "overworld").length;
  return route.find((stop) => stop.zone === zone)?.tier ?? Math.min(HIGHEST_TIER, dungeonsEntered);
}

/** Spawns what the generator planned for a zone, with the monsters up to a tier. */
export function settleZone(world: World<Components>, zone: Zone<DugFloor>, highestTier: number): Zone<PlayedFloor> {
  const floors = zone.floors.map(({ monsters, items, ...floor }): PlayedFloor => {
    const entities = world.on({ zoneId: zone.id, floorIndex: floor.depth });
    for (const spawn of monsters) if (spawn.tier <= highestTier) spawnMonster(entities, spawn.kind, spawn, spawn.awake);
    for (const { kind, ...at } of items) entities.spawn(at, { item: { kind, count: freshCount(kind) } });
    return { ...floor, clock: 0, patches: [], roomsEntered: [], sightings: [] };
  });
  return { ...zone, floors };
}

export function spawnPlayer(entities: FloorEntities<Components>, at: Point, rules: number = RULES_VERSION): Player {
  const pack = [...Map.groupBy(STARTING_GEAR, (kind) => kind)].map(([kind, { length }]) => ({
    kind,
    count: length * freshCount(kind),
  }));
  return entities.spawn(at, {
    health: { current: RULES.startingHealth, max: RULES.startingHealth },
    conditions: {},
    hero: { weapon: STARTING_WEAPON, pack, relics: [], seals: [], ...(rules > 1 && { rules }) },
  });
}
