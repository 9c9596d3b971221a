import type { Ruleset } from "../content/ruleset";
import type { ZoneId } from "../content/zones";
import type { FloorEntities, World } from "../ecs/world";
import { GameMap } from "../map/game-map";
import type { Point } from "../map/geometry";
import type { Components, Player } from "../systems/components";
import { freshCount } from "../systems/pack";
import { lettered } from "../systems/pack-letters";
import { roomsAndVaults } from "../systems/rooms";
import { spawnMonster } from "../systems/spawn";
import type { PlayedFloor } from "../systems/stage";
import { layerOf, levelOf, NO_PLAN } from "../world/plan";
import { type DugFloor, partUnder, type Room, type Zone } from "../world/zone";
import type { RunState } from "./snapshot";

/** Without a lead. */
const HIGHEST_TIER = 2;

/** A zone's danger, which comes of its layer: it has the monsters up to that tier. */
export function tierOf({ route, plan = NO_PLAN }: RunState, zone: ZoneId, rules: Ruleset): number {
  const { tierLead } = rules.numbers;
  const level = layerOf(plan, zone) < 0 ? 0 : levelOf(plan, zone) + tierLead;
  const highest = HIGHEST_TIER + Math.max(0, tierLead);
  return route.find((stop) => stop.zone === zone)?.tier ?? Math.max(0, Math.min(highest, level));
}

function hollowsUnder(floor: DugFloor, zone: Zone<DugFloor>, all: readonly Zone<DugFloor>[]): Room[] | undefined {
  const below = zone.floors[floor.depth + 1];
  if (below) return roomsAndVaults(below);
  return floor.beneath?.flatMap((underlay) => {
    const top = all.find(({ id }) => id === underlay.zone)?.floors[0];
    return (top ? roomsAndVaults(top) : []).map((room) => partUnder(underlay, room)).filter(({ width }) => width > 0);
  });
}

/** Spawns what the generator planned for some zones, on copies of their floors. */
export function settleZones(
  world: World<Components>,
  zones: readonly Zone<DugFloor>[],
  run: RunState,
  rules: Ruleset,
): Zone<PlayedFloor>[] {
  return zones.map((zone) => {
    const danger = tierOf(run, zone.id, rules);
    const floors = zone.floors.map((dug): PlayedFloor => {
      const { monsters, items, ...floor } = dug;
      const entities = world.on({ zoneId: zone.id, floorIndex: floor.depth });
      for (const { kind, tier, awake, guard, x, y } of monsters) {
        if (run.options.noMonsters || tier > danger) continue;
        const monster = spawnMonster(entities, kind, { x, y }, awake, rules);
        if (guard) monster.post = { x, y };
      }
      for (const { kind, ...at } of items) {
        const count = danger === 0 && kind === "draught" ? rules.numbers.firstDraughts : freshCount(kind, rules);
        entities.spawn(at, { item: { kind, count } });
      }
      const [map, hollows] = [new GameMap(floor.map.tiles.slice()), hollowsUnder(dug, zone, zones)];
      // The doorstep hides nothing, so nobody need look round it.
      if (zone.kind === "overworld") map.reveal({ cells: map.tiles.keys() });
      return { ...floor, map, ...(hollows && { hollows }), clock: 0, patches: [], roomsEntered: [], sightings: [] };
    });
    return { ...zone, floors };
  });
}

export function spawnPlayer(entities: FloorEntities<Components>, at: Point, rules: Ruleset): Player {
  const { startingHealth } = rules.numbers;
  const pack = [...Map.groupBy(rules.kit.gear, (kind) => kind)].map(([kind, { length }]) => ({
    kind,
    count: length * freshCount(kind, rules),
  }));
  return entities.spawn(at, {
    health: { current: startingHealth, max: startingHealth },
    conditions: {},
    hero: {
      weapon: rules.kit.weapon,
      pack: lettered(pack, rules),
      relics: rules.kit.relics ?? [],
      seals: [],
      wedges: rules.numbers.wedges,
    },
  });
}
