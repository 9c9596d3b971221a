import { HEROES } from "../content/heroes";
import { patched, type Ruleset, STANDARD_RULES } from "../content/ruleset";
import { type FloorEntities, World } from "../ecs/world";
import { Game } from "../game/game";
import { spawnPlayer } from "../game/settle";
import { snapshotFloor } from "../game/snapshot";
import { cellOf, MAP_HEIGHT, MAP_WIDTH } from "../map/cells";
import { GameMap } from "../map/game-map";
import { boundsOf, contains, grown, neighbours, type Point, pointsOf } from "../map/geometry";
import { TileType, tileSet } from "../map/tile";
import type { Components } from "../systems/components";
import { freshCount } from "../systems/pack";
import { roomsAndVaults } from "../systems/rooms";
import { spawnMonster } from "../systems/spawn";
import { joined } from "../systems/spills";
import type { PlayedFloor, Sighting } from "../systems/stage";
import type { Room } from "../world/zone";
import type { DrawnFloor, Puzzle } from "./puzzle";

/** The rows of the map that the box at a puzzle's end leaves in view. */
const CLEAR_ROWS = 13;

const BOUNDS: readonly TileType[] = [
  TileType.Wall,
  TileType.Door,
  TileType.OpenDoor,
  TileType.Bars,
  TileType.BoltedGate,
];
const INDOORS = tileSet((type) => !BOUNDS.includes(type));

function rulesOf({ hero, health, wedges, weapon, pack, goal, zone, name }: Puzzle): Ruleset {
  const rules = patched(STANDARD_RULES, HEROES[hero]);
  return patched(rules, {
    goal,
    kit: { weapon: weapon ?? rules.kit.weapon, gear: pack },
    numbers: { startingHealth: health ?? rules.numbers.startingHealth, wedges },
    zones: { [zone]: { ...rules.zones[zone], name } },
  });
}

/** Every floor moves by the same amount, so that each tile stays over its own. */
function centred(floors: readonly DrawnFloor[]): DrawnFloor[] {
  const corners = floors.flatMap((floor) => floor.slice(-1));
  const margin = (axis: "x" | "y", room: number): number =>
    Math.max(0, (room - Math.max(...corners.map((corner) => corner[axis]))) >> 1);
  const [left, top] = [margin("x", MAP_WIDTH - 1), margin("y", Math.min(MAP_HEIGHT - 1, CLEAR_ROWS))];
  return floors.map((floor) => floor.map((cell) => ({ ...cell, x: cell.x + left, y: cell.y + top })));
}

/**
 * A puzzle hides nothing of a floor from one who stands on it, so it has no fog. The rock over the floor below is shown
 * too, since shadows fall only on what is explored.
 */
function mapOf(floor: DrawnFloor, below: DrawnFloor = []): GameMap {
  const map = new GameMap();
  const open = below.filter(({ terrain }) => terrain !== TileType.Wall);
  const hollows = open.length > 0 ? pointsOf(boundsOf(open)) : [];
  for (const cell of hollows) map.set(cell, TileType.Wall);
  for (const cell of floor) map.set(cell, cell.terrain);
  const isInSight = (cell: Point): boolean =>
    [cell, ...neighbours(cell)].some((each) => map.typeAt(each) > TileType.Wall);
  for (const cell of [...floor.filter(isInSight), ...hollows]) {
    map.explored[cellOf(cell)] = 1;
    map.remembered[cellOf(cell)] = map.typeAt(cell);
  }
  return map;
}

/** The areas that walls, doors and bars divide a floor into, the smallest first, since it may lie inside another. */
function areasOf(floor: DrawnFloor, map: GameMap): Room[] {
  const found = new Set<number>();
  const areas: Room[] = [];
  for (const cell of floor) {
    if (found.has(cellOf(cell)) || !map.is(cell, INDOORS)) continue;
    const tiles = joined([cell], (tile) => map.is(tile, INDOORS));
    for (const tile of tiles) found.add(cellOf(tile));
    areas.push(boundsOf(tiles));
  }
  return areas.sort((a, b) => a.width * a.height - b.width * b.height);
}

function planOf(floor: DrawnFloor, depth: number, floors: readonly DrawnFloor[]): PlayedFloor {
  const map = mapOf(floor, floors[depth + 1]);
  const areas = areasOf(floor, map);
  // A gate is bolted on the side of the smaller area.
  const vaults = map
    .find(TileType.BoltedGate)
    .flatMap((gate) => areas.find((area) => contains(grown(area, 1), gate)) ?? []);
  const rooms = areas.filter((area) => !vaults.includes(area));
  const [stairsDown, stairsUp] = [TileType.StairsDown, TileType.StairsUp].map((type) => map.find(type)[0]);
  const start = floor.find(({ isStart }) => isStart);
  const { x, y }: Point = stairsUp ?? start ?? floor.find((cell) => map.is(cell, INDOORS)) ?? { x: 1, y: 1 };
  return {
    map,
    depth,
    rooms,
    ...(vaults.length > 0 && { vaults }),
    ...(stairsDown && { stairsDown }),
    ...(stairsUp && { stairsUp }),
    entry: { x, y },
    intensity: 1,
    ways: [],
    signs: [],
    relics: [],
    clock: 0,
    patches: map
      .find(TileType.Fire, TileType.Gas, TileType.Smoke)
      .map((at) => ({ ...at, born: -1, leaves: TileType.Floor })),
    roomsEntered: start ? rooms.flatMap((room, index) => (contains(room, start) ? index : [])) : [],
    sightings: [],
  };
}

/** Spawns what is drawn on a floor, all of which the player knows of. */
function people(floor: DrawnFloor, entities: FloorEntities<Components>, puzzle: Puzzle, rules: Ruleset): Sighting[] {
  return floor.flatMap(({ x, y, isStart, item, monster }): Sighting | [] => {
    if (isStart) {
      const player = spawnPlayer(entities, { x, y }, rules);
      player.hero = { ...player.hero, relics: puzzle.relics };
    }
    if (item) {
      const { id } = entities.spawn({ x, y }, { item: { kind: item, count: freshCount(item, rules) } });
      return { id, x, y, sort: "item", kind: item, dropped: false };
    }
    if (!monster) return [];
    const spawned = spawnMonster(entities, monster.kind, { x, y }, !monster.isAsleep, rules);
    const current = monster.health ?? spawned.health.max;
    spawned.health = { current, max: Math.max(current, spawned.health.max) };
    spawned.mind = { ...spawned.mind, facing: monster.facing ?? spawned.mind.facing };
    if (monster.isGuard) spawned.post = { x, y };
    return { id: spawned.id, x, y, sort: "monster", kind: monster.kind };
  });
}

/** A real game, at the puzzle's first turn. */
export function setUp(puzzle: Puzzle): Game {
  const { id, zone, hero } = puzzle;
  const rules = rulesOf(puzzle);
  const world = new World<Components>();
  const drawn = centred(puzzle.floors);
  const plans = drawn.map(planOf);
  const floors = plans.map((plan, depth) => {
    const entities = world.on({ zoneId: zone, floorIndex: depth });
    const [above, below] = [plans[depth - 1], plans[depth + 1]];
    const floor: PlayedFloor = {
      ...plan,
      sightings: people(drawn[depth] ?? [], entities, puzzle, rules),
      ...(below && { hollows: roomsAndVaults(below) }),
      ...(above && { skylights: above.map.find(TileType.Hole, TileType.Chain) }),
    };
    return snapshotFloor(zone, floor, entities.all());
  });
  const run = { options: { seed: id, hero }, turn: 0, kills: 0, route: [{ zone, tier: 0 }] };
  return new Game({ ...run, nextId: world.nextId, falling: [], floors }, rules);
}
