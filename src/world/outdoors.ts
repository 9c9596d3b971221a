import type { PlaceId } from "../content/places";
import { type Ruleset, STANDARD_RULES } from "../content/ruleset";
import { dungeonsIn, type ZoneId, zonesOfKind } from "../content/zones";
import { INTERIOR, MAP_HEIGHT } from "../map/cells";
import { Distances } from "../map/distances";
import type { GameMap } from "../map/game-map";
import { contains, type Direction, line, type Point, pointsOf, rotate, squareAround, toward } from "../map/geometry";
import { TileType, WALKABLE } from "../map/tile";
import { Stream } from "../random/stream";
import { growLandscape } from "./landscape";
import { cellsOf, type PlaceCell, type PlaceSite, placesIn, waresOf } from "./places";
import type { DugFloor, MonsterSpawn, Waymark } from "./zone";

/** No monster is generated within so many tiles of the road, which is as far from its post as a hurt guard comes. */
const VERGE = 6;
const ROAD = { west: 6, east: 47 };
/** Entrances and places take turns along the road, far enough apart for a spur to keep its distance from any guard. */
const FORKS = [13, 30, 9, 35];
const PLOTS = [17, 38];
const SPUR = 3;
const MIDDLE_ROW = (MAP_HEIGHT - 1) / 2;

/** Room for a place, north (-1) or south (1) of the road, which bends away from it. */
interface Plot {
  readonly x: number;
  readonly side: number;
  readonly place: PlaceId | undefined;
  readonly cells: readonly PlaceCell[];
}

/** An overworld zone: a safe road from west to east, a spur to each entrance, and a footpath to each place. */
export function growOutdoors(seed: string, id: ZoneId, rules: Ruleset = STANDARD_RULES): DugFloor {
  const { name, landscape, intensity } = rules.zones[id];
  if (!landscape) throw new Error(`${name} has no landscape.`);
  const stream = new Stream(seed, "grow", id);
  const map = growLandscape(landscape, stream);
  const plots = layOutPlots(placesIn(seed, id, rules), stream, rules);
  const monsters = plots.flatMap(({ cells }) =>
    cells.flatMap(({ x, y, guard }): MonsterSpawn[] =>
      guard ? [{ x, y, kind: guard, tier: 0, awake: false, guard: true }] : [],
    ),
  );
  const onRoad = surveyRoad(plots, monsters, stream);
  const entry = onRoad(ROAD.west);
  pave(
    map,
    Array.from({ length: ROAD.east - ROAD.west + 1 }, (_, step) => onRoad(ROAD.west + step)),
  );

  const row = zonesOfKind("overworld");
  const [before, after] = [row[row.indexOf(id) - 1], row[row.indexOf(id) + 1]];
  const ways: Waymark[] = [];
  const signs: Waymark[] = [];
  dungeonsIn(id).forEach((zone, index) => {
    const isGate = rules.zones[zone].kind === "boss";
    const { mouth, facing } =
      isGate && !after ? { mouth: onRoad(ROAD.east), facing: "east" as const } : laySpur(map, index, plots, onRoad);
    // A newcomer must see an entrance on the first frame.
    if (index === 0) clear(map, line(entry, mouth));
    buildPorch(map, mouth, facing, TileType.Wall, isGate ? 3 : 1);
    const sign = toward(mouth, isGate && !after ? "west" : facing === "north" ? "southwest" : "northwest");
    map.set(mouth, isGate ? TileType.Gate : TileType.Entrance);
    map.set(sign, TileType.Sign);
    ways.push({ ...mouth, zone });
    signs.push({ ...sign, zone });
  });
  for (const [end, facing, zone] of [
    [entry, "west", before],
    [onRoad(ROAD.east), "east", after],
  ] as const) {
    if (!zone) continue;
    buildPorch(map, end, facing, landscape.rim, 1);
    map.set(end, TileType.Trail);
    ways.push({ ...end, zone });
  }

  const places = plots.flatMap((plot) => buildPlace(map, plot, onRoad(plot.x), stream, rules));
  overgrowPockets(map, entry, landscape.rim);
  return { map, rooms: [], depth: 0, entry, intensity, ways, signs, relics: [], places, monsters, items: [] };
}

function layOutPlots(places: readonly PlaceId[], stream: Stream, rules: Ruleset): Plot[] {
  const order = stream.shuffled(PLOTS.map((_, index) => places[index]));
  const firstSide = stream.pick([-1, 1]);
  const sides = [firstSide, stream.chance(0.75) ? -firstSide : firstSide];
  return PLOTS.map((column, index): Plot => {
    const [place, side = 1, x] = [order[index], sides[index], column + stream.between(0, 3)];
    if (!place) return { x, side, place, cells: [] };
    const row = rules.places[place];
    // Only guards need keep their distance, so the walk to anything else is shorter.
    const margin = row.sort === "fight" ? 1 : 3;
    const mirror = stream.pick([-1, 1]);
    const cells = cellsOf(row).map((cell) => ({
      ...cell,
      x: x + mirror * cell.x,
      y: side < 0 ? margin + cell.y : MAP_HEIGHT - 1 - margin - cell.y,
    }));
    return { x, side, place, cells };
  });
}

/** The road's one tile in each column: easy curves through a few chosen rows, pushed clear of every guard. */
function surveyRoad(plots: readonly Plot[], guards: readonly Point[], stream: Stream): (x: number) => Point {
  const bends: Point[] = [
    { x: ROAD.west + 1, y: stream.between(8, 9) },
    ...plots.map(({ x, side }) => ({ x, y: MIDDLE_ROW - side * (stream.between(2, 3) + 0.5) })),
    { x: ROAD.east + 4, y: stream.between(8, 9) },
  ];
  return (column) => {
    // The last step at either end is straight, so that a porch can stand round it.
    const x = Math.max(ROAD.west + 1, Math.min(ROAD.east - 1, column));
    const next = bends.findIndex((bend) => bend.x > x);
    const [from, to] = [bends[next - 1], bends[next]];
    if (!from || !to) throw new Error(`The road has no column ${column}.`);
    const along = (x - from.x) / (to.x - from.x);
    let y = Math.round(from.y + (to.y - from.y) * along * along * (3 - 2 * along));
    for (const guard of guards) {
      const berth = VERGE + 1 - Math.max(0, Math.abs(x - guard.x) - VERGE);
      y = guard.y < MIDDLE_ROW ? Math.max(y, guard.y + berth) : Math.min(y, guard.y - berth);
    }
    return { x: column, y };
  };
}

/** A spur leaves the road on the side away from the nearer plot. */
function laySpur(
  map: GameMap,
  index: number,
  [western, eastern]: readonly Plot[],
  onRoad: (x: number) => Point,
): { mouth: Point; facing: Direction } {
  const column = FORKS[index];
  if (column === undefined) throw new Error(`A land has room for ${FORKS.length} entrances.`);
  const facing = (column < (ROAD.west + ROAD.east) / 2 ? western : eastern)?.side === 1 ? "north" : "south";
  const mouth = toward(onRoad(column), facing, SPUR);
  pave(map, line(onRoad(column), mouth));
  return { mouth, facing };
}

/** Closes in a way on three sides, so that it looks like a way into something. */
function buildPorch(map: GameMap, mouth: Point, facing: Direction, stone: TileType, wings: number): void {
  for (let across = -wings; across <= wings; across++) {
    const beside = toward(mouth, rotate(facing, 2), across);
    for (const point of [beside, toward(beside, facing)]) map.set(point, stone);
  }
}

function buildPlace(
  map: GameMap,
  { place, cells, side }: Plot,
  sign: Point,
  stream: Stream,
  rules: Ruleset,
): PlaceSite[] {
  if (!place) return [];
  const row = rules.places[place];
  const offer = cells.find(({ terrain }) => terrain === TileType.Wayside);
  if (!offer) throw new Error(`The ${row.name} has nowhere to make its offer.`);
  const path = line(sign, { x: sign.x, y: offer.y });
  // A fight spills out of its drawing, and needs ground to back into.
  const front = Math[side < 0 ? "max" : "min"](...cells.map(({ y }) => y));
  if (row.sort === "fight") clear(map, line({ x: sign.x - 5, y: front - side }, { x: sign.x + 4, y: front - side }));
  clear(map, path);
  for (const point of path) map.set(point, TileType.Trampled);
  for (const cell of cells) map.set(cell, cell.terrain);
  map.set(sign, TileType.Sign);
  return [{ x: offer.x, y: offer.y, id: place, sign, wares: waresOf(row, stream, rules) }];
}

function pave(map: GameMap, points: readonly Point[]): void {
  clear(map, points);
  for (const point of points) map.set(point, TileType.Road);
}

/** Opens these tiles, and those beside them, to the foot and the eye. Deep water becomes shallow. */
function clear(map: GameMap, points: readonly Point[]): void {
  for (const point of points.flatMap((each) => pointsOf(squareAround(each, 1)))) {
    const { type, walkable, transparent } = map.tileAt(point);
    if (!contains(INTERIOR, point) || (walkable && transparent)) continue;
    map.set(point, type === TileType.Lake ? TileType.Water : TileType.Floor);
  }
}

function overgrowPockets(map: GameMap, entry: Point, growth: TileType): void {
  const reach = new Distances(map.tiles, [entry], WALKABLE, { straightOnly: true });
  for (const point of pointsOf(INTERIOR)) {
    if (map.is(point, WALKABLE) && !reach.reaches(point)) map.set(point, growth);
  }
}
