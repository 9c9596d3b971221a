import Simplex from "rot-js/lib/noise/simplex.js";
import { type Ruleset, STANDARD_RULES } from "../content/ruleset";
import { SAFE } from "../content/terrain";
import type { ZoneRow } from "../content/zone-row";
import { dungeonsIn, type ZoneId, zonesOfKind } from "../content/zones";
import { INTERIOR, MAP_HEIGHT, MAP_WIDTH, WHOLE_MAP } from "../map/cells";
import { Distances } from "../map/distances";
import { GameMap } from "../map/game-map";
import { contains, line, neighbours, type Point, pointsOf, type Rectangle, squareAround } from "../map/geometry";
import { TileType, WALKABLE } from "../map/tile";
import { Stream } from "../random/stream";
import { Furnisher } from "./furnish";
import { Populator } from "./populate";
import type { DugFloor, Waymark } from "./zone";

/** Entrances and clearings take turns along the road. The first clearing is out of sight of the first entrance. */
const ENTRANCE_COLUMNS = [9, 39];
const CLEARING_COLUMNS = [26, 45];
const CLEARING = { width: 9, height: 7 };

/** An overworld zone: a road from west to east through noise-grown country, with a spur to each entrance. */
export function growOutdoors(seed: string, id: ZoneId, rules: Ruleset = STANDARD_RULES): DugFloor {
  const zone = rules.zones[id];
  const stream = new Stream(seed, "grow", id);
  const map = growLandscape(zone, stream);
  const road = layRoad(map, stream);
  const onRoad = (x: number): Point => road[x - 1] ?? { x, y: MAP_HEIGHT >> 1 };
  const entry = onRoad(1);
  const row = zonesOfKind("overworld");
  const ways: Waymark[] = [];
  const signs: Waymark[] = [];

  const clearings = CLEARING_COLUMNS.map((x): Rectangle => {
    const y = onRoad(x + 4).y < MAP_HEIGHT / 2 ? MAP_HEIGHT - 2 - CLEARING.height : 2;
    return { x, y, ...CLEARING };
  });
  for (const clearing of clearings) {
    clear(map, pointsOf(clearing));
    clear(map, line(onRoad(clearing.x + 4), { x: clearing.x + 4, y: clearing.y + 3 }));
  }
  dungeonsIn(id).forEach((dungeon, index) => {
    const fork = onRoad((ENTRANCE_COLUMNS[index] ?? 14 + 18 * (index - 2)) + stream.between(-1, 1));
    const side = fork.y < MAP_HEIGHT / 2 ? 1 : -1;
    const mouth = { x: fork.x, y: fork.y + side * stream.between(4, 5) };
    const sign = { x: fork.x - 1, y: mouth.y - side * 2 };
    pave(map, line(fork, mouth));
    // A newcomer must see an entrance on the first frame.
    if (index === 0)
      clear(
        map,
        line(entry, mouth).flatMap((point) => neighbours(point)),
      );
    map.set(mouth, rules.zones[dungeon].kind === "boss" ? TileType.Gate : TileType.Entrance);
    map.set(sign, TileType.Sign);
    ways.push({ ...mouth, zone: dungeon });
    signs.push({ ...sign, zone: dungeon });
  });
  for (const [end, next] of [
    [entry, row[row.indexOf(id) - 1]],
    [onRoad(MAP_WIDTH - 2), row[row.indexOf(id) + 1]],
  ] as const) {
    if (!next) continue;
    map.set(end, TileType.Trail);
    ways.push({ ...end, zone: next });
  }
  overgrowPockets(map, entry, zone.landscape?.high ?? TileType.Tree);

  const furnisher = new Furnisher(map, stream, false, []);
  const populator = new Populator(map, stream, zone, furnisher, entry, rules);
  stream.shuffled(clearings).forEach((clearing, index) => {
    populator.stock(clearing, zone.intensity, index === 0 ? 1 : 0);
  });
  return { map, rooms: [], depth: 0, entry, intensity: zone.intensity, ways, signs, relics: [], ...populator.spawns };
}

function growLandscape(zone: ZoneRow, stream: Stream): GameMap {
  const { high = TileType.Tree, low = TileType.Floor, fringe = TileType.Floor } = zone.landscape ?? {};
  const noise = stream.drive(() => new Simplex());
  const map = new GameMap();
  for (const point of pointsOf(WHOLE_MAP)) {
    const { x, y } = point;
    const toEdge = Math.min(x / 2, (MAP_WIDTH - 1 - x) / 2, y, MAP_HEIGHT - 1 - y);
    // Cells are twice as tall as wide, so the noise is stretched to look round. The land rises toward the edge.
    const height = noise.get(x / 13, y / 6.5) + noise.get(x / 3 + 50, y / 2) / 4 + Math.max(0, 2.5 - toEdge) / 2;
    const lone = stream.chance(0.02);
    if (!contains(INTERIOR, point) || height > 0.62 || lone) map.set(point, high);
    else map.set(point, height < -0.55 ? low : height < -0.32 ? fringe : TileType.Floor);
  }
  return map;
}

/** One tile in each column. */
function layRoad(map: GameMap, stream: Stream): Point[] {
  const road: Point[] = [];
  let y = stream.between(7, 10);
  let drift = 0;
  for (let x = 1; x < MAP_WIDTH - 1; x++) {
    if (x % 8 === 4) drift = stream.between(-1, 1);
    if (x % 2 === 0) y = Math.max(5, Math.min(12, y + drift));
    road.push({ x, y });
  }
  pave(map, road);
  return road;
}

function pave(map: GameMap, points: readonly Point[]): void {
  clear(
    map,
    points.flatMap((point) => pointsOf(squareAround(point, 1))),
  );
  for (const point of points) map.set(point, TileType.Road);
}

function clear(map: GameMap, points: readonly Point[]): void {
  for (const point of points) {
    const { walkable, transparent } = map.tileAt(point);
    if (contains(INTERIOR, point) && !(walkable && transparent)) map.set(point, TileType.Floor);
  }
}

function overgrowPockets(map: GameMap, entry: Point, growth: TileType): void {
  const reach = new Distances(map.tiles, [entry], SAFE, { straightOnly: true });
  for (const point of pointsOf(INTERIOR)) {
    if (map.is(point, WALKABLE) && !reach.reaches(point)) map.set(point, growth);
  }
}
