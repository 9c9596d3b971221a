import { SURFACE } from "../content/zones";
import { INTERIOR } from "../map/cells";
import { Distances } from "../map/distances";
import type { GameMap } from "../map/game-map";
import { line, type Point, pointsOf, toward } from "../map/geometry";
import { TileType, WALKABLE } from "../map/tile";
import { Stream } from "../random/stream";
import type { WorldOrder } from "./draft";
import { growLandscape } from "./landscape";
import { zonesIn } from "./plan";
import type { DugFloor, Waymark, Zone } from "./zone";

const ENTRY: Point = { x: 27, y: 10 };
/** From the entry to each mouth, and the half width and height of the open ground round them. */
const WALK: Point = { x: 5, y: 3 };
const GLADE: Point = { x: 14, y: 6 };
/** East of the glade's middle, and as many to the west. */
const STONES: readonly Point[] = [
  { x: 1, y: -5 },
  { x: 10, y: -3 },
  { x: 12, y: 0 },
  { x: 11, y: 3 },
  { x: 5, y: 5 },
];

/** The surface: a glade in a ring of stones, where a path forks to a mound for each dungeon of the first layer. */
export function growDoorstep({ seed, plan, rules }: WorldOrder): Zone<DugFloor> {
  const { name, kind, intensity } = rules.zones[SURFACE];
  const stream = new Stream(seed, "grow", SURFACE);
  const map = growLandscape(stream);
  openGlade(map, stream);
  const signs: Waymark[] = [];
  const ways = zonesIn(plan, 0).map((zone, index, { length }): Waymark => {
    const side = index < length - 1 ? -1 : 1;
    const mouth = { x: ENTRY.x + side * WALK.x, y: ENTRY.y - WALK.y };
    const step = toward(mouth, "south");
    for (const point of line(ENTRY, step)) map.set(point, TileType.Road);
    raiseMound(map, mouth);
    const sign = { x: step.x + side, y: step.y, zone };
    map.set(sign, TileType.Sign);
    signs.push(sign);
    return { ...mouth, zone };
  });
  const bend = { x: ENTRY.x + stream.between(-3, 3), y: INTERIOR.y + INTERIOR.height - 1 };
  for (const point of [ENTRY, ...line(ENTRY, bend)]) map.set(point, TileType.Road);
  overgrowPockets(map);
  const floor = { map, rooms: [], depth: 0, entry: ENTRY, intensity, ways, signs, relics: [], monsters: [], items: [] };
  return { id: SURFACE, name, kind, floors: [floor] };
}

/** Nothing in it hides the mounds, or the pool that lies to one side. */
function openGlade(map: GameMap, stream: Stream): void {
  const centre = { x: ENTRY.x, y: ENTRY.y - 1 };
  const pool = { x: centre.x + stream.pick([-1, 1]) * stream.between(6, 8), y: centre.y + 3 };
  const spread = (at: Point, from: Point, half: Point): number =>
    ((at.x - from.x) / half.x) ** 2 + ((at.y - from.y) / half.y) ** 2;
  for (const point of pointsOf(INTERIOR)) {
    const depth = spread(point, pool, { x: 3.6, y: 1.6 });
    if (depth < 1) map.set(point, depth < 0.4 ? TileType.Lake : TileType.Water);
    else if (spread(point, centre, GLADE) < 1 && map.typeAt(point) !== TileType.Floor)
      map.set(point, TileType.Trampled);
  }
  for (const { x, y } of STONES) {
    for (const side of [-1, 1])
      map.set({ x: centre.x + side * x, y: centre.y + y }, stream.chance(0.8) ? TileType.Pillar : TileType.Rubble);
  }
}

/** A hump of masonry, with the way in at its foot. */
function raiseMound(map: GameMap, mouth: Point): void {
  for (const [rise, half] of [2, 2, 1].entries()) {
    const course = { x: mouth.x - half, y: mouth.y - rise, width: 2 * half + 1, height: 1 };
    for (const point of pointsOf(course)) map.set(point, TileType.Wall);
  }
  map.set(mouth, TileType.Entrance);
}

function overgrowPockets(map: GameMap): void {
  const reach = new Distances(map.tiles, [ENTRY], WALKABLE, { straightOnly: true });
  for (const point of pointsOf(INTERIOR)) {
    if (map.is(point, WALKABLE) && !reach.reaches(point)) map.set(point, TileType.Tree);
  }
}
