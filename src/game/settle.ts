import { type Ruleset, STANDARD_RULES } from "../content/ruleset";
import { ZONES, type ZoneId } from "../content/zones";
import type { FloorEntities, World } from "../ecs/world";
import type { Point } from "../map/geometry";
import type { Components, Player } from "../systems/components";
import { freshCount } from "../systems/pack";
import { spawnMonster } from "../systems/spawn";
import type { PlayedFloor } from "../systems/stage";
import type { DugFloor, Zone } from "../world/zone";
import type { RunState } from "./snapshot";

const HIGHEST_TIER = 2;

/** The highest tier of monster that a zone has, or would have if it were entered now. */
export function tierOf({ route }: RunState, zone: ZoneId, rules: Ruleset = STANDARD_RULES): number {
  const dungeonsEntered = route.filter((stop) => ZONES[stop.zone].kind !== "overworld").length;
  return (
    route.find((stop) => stop.zone === zone)?.tier ??
    Math.max(0, Math.min(HIGHEST_TIER, dungeonsEntered + rules.numbers.tierLead))
  );
}

/** Spawns what the generator planned for a zone, with the monsters up to a tier. */
export function settleZone(
  world: World<Components>,
  zone: Zone<DugFloor>,
  highestTier: number,
  rules: Ruleset = STANDARD_RULES,
  noMonsters: boolean = false,
): Zone<PlayedFloor> {
  const gentle = highestTier === 0 ? rules.numbers.gentle : undefined;
  const floors = zone.floors.map(({ monsters, items, ...floor }): PlayedFloor => {
    const entities = world.on({ zoneId: zone.id, floorIndex: floor.depth });
    for (const { kind, tier, awake, guard, x, y } of monsters) {
      if (noMonsters || tier > highestTier) continue;
      const monster = spawnMonster(entities, kind, { x, y }, awake, rules);
      if (gentle && kind !== rules.boss) {
        const max = Math.ceil(monster.health.max * gentle.health);
        monster.health = { current: max, max };
      }
      if (guard) monster.post = { x, y };
    }
    for (const { kind, ...at } of items) {
      const count = gentle && kind === "draught" ? gentle.draughts : freshCount(kind, rules);
      entities.spawn(at, { item: { kind, count } });
    }
    const below = zone.floors[floor.depth + 1];
    const hollows = below && [...below.rooms, ...(below.vaults ?? [])];
    return { ...floor, ...(hollows && { hollows }), clock: 0, patches: [], roomsEntered: [], sightings: [] };
  });
  return { ...zone, floors };
}

export function spawnPlayer(entities: FloorEntities<Components>, at: Point, given?: Ruleset | number): Player {
  const rules = typeof given === "object" ? given : STANDARD_RULES;
  const { startingHealth } = rules.numbers;
  const pack = [...Map.groupBy(rules.kit.gear, (kind) => kind)].map(([kind, { length }]) => ({
    kind,
    count: length * freshCount(kind, rules),
  }));
  return entities.spawn(at, {
    health: { current: startingHealth, max: startingHealth },
    conditions: {},
    hero: { weapon: rules.kit.weapon, pack, relics: rules.kit.relics ?? [], seals: [] },
  });
}
