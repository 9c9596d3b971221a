import type { Ruleset } from "../content/ruleset";
import { ZONES, type ZoneId } from "../content/zones";
import type { FloorEntities, World } from "../ecs/world";
import type { Point } from "../map/geometry";
import type { Components, Player } from "../systems/components";
import { freshCount } from "../systems/pack";
import { lettered } from "../systems/pack-letters";
import { roomsAndVaults } from "../systems/rooms";
import { spawnMonster } from "../systems/spawn";
import type { PlayedFloor } from "../systems/stage";
import type { DugFloor, Zone } from "../world/zone";
import type { RunState } from "./snapshot";

/** A zone's danger, or what it would be if it were entered now: it has the monsters up to that tier. */
export function tierOf({ route }: RunState, zone: ZoneId, rules: Ruleset): number {
  const dungeonsEntered = route.filter((stop) => ZONES[stop.zone].kind !== "overworld").length;
  return (
    route.find((stop) => stop.zone === zone)?.tier ??
    Math.max(0, Math.min(rules.numbers.vigour.length - 1, dungeonsEntered + rules.numbers.tierLead))
  );
}

/** Spawns what the generator planned for a zone, with the monsters up to a tier. */
export function settleZone(
  world: World<Components>,
  zone: Zone<DugFloor>,
  highestTier: number,
  rules: Ruleset,
  noMonsters: boolean = false,
): Zone<PlayedFloor> {
  const { vigour, firstDraughts } = rules.numbers;
  const danger = zone.kind === "overworld" ? 1 : highestTier;
  const floors = zone.floors.map(({ monsters, items, ...floor }): PlayedFloor => {
    const entities = world.on({ zoneId: zone.id, floorIndex: floor.depth });
    for (const { kind, tier, awake, guard, x, y } of monsters) {
      if (noMonsters || tier > highestTier) continue;
      const monster = spawnMonster(entities, kind, { x, y }, awake, rules);
      if (kind !== rules.boss) {
        const max = Math.ceil(monster.health.max * (vigour[danger] ?? 1));
        monster.health = { current: max, max };
      }
      if (guard) monster.post = { x, y };
    }
    for (const { kind, ...at } of items) {
      const count = danger === 0 && kind === "draught" ? firstDraughts : freshCount(kind, rules);
      entities.spawn(at, { item: { kind, count } });
    }
    const below = zone.floors[floor.depth + 1];
    const hollows = below && roomsAndVaults(below);
    return { ...floor, ...(hollows && { hollows }), clock: 0, patches: [], roomsEntered: [], sightings: [] };
  });
  return { ...zone, floors };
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
