import { SAFE_GROUND } from "../content/terrain";
import { type Point, pointsOf } from "../map/geometry";
import { HOLES, TileType } from "../map/tile";
import { terrainDrawnAs } from "./drawing";
import type { Site } from "./site";
import { MIRRORS } from "./slide";
import type { Room } from "./zone";

/** Lays a different ground in each of the stacked arenas, from the top, each turned so that what falls can land. */
export function layArenas(sites: readonly Site[], grounds: readonly (readonly string[])[]): boolean {
  let unused = grounds;
  let landings: Point[] = [];
  for (const site of sites) {
    const { bare, map, stream, furnisher, below } = site;
    if (!bare.arena) continue;
    const { room } = bare.arena;
    const choices = unused.flatMap((ground) => MIRRORS.map((mirror) => ({ ground, rows: mirrored(ground, mirror) })));
    const chosen = stream.shuffled(choices).find(({ rows }) => landings.every((at) => isFirm(rows, room, at)));
    if (!chosen) return false;
    unused = unused.filter((ground) => ground !== chosen.ground);
    furnisher.stamp(room, below ? chosen.rows : chosen.rows.map((row) => row.replace(/[>\\]/g, ".")));
    landings = pointsOf(room).filter((at) => map.is(at, HOLES) || map.typeAt(at) === TileType.Cracked);
    if (below && landings.filter((at) => map.is(at, HOLES)).length < 2) return false;
  }
  return true;
}

function mirrored(rows: readonly string[], mirror: Point): string[] {
  return (mirror.y > 0 ? rows : rows.toReversed()).map((row) => (mirror.x > 0 ? row : [...row].reverse().join("")));
}

function isFirm(rows: readonly string[], room: Room, { x, y }: Point): boolean {
  const terrain = terrainDrawnAs(rows[y - room.y]?.[x - room.x] ?? "#");
  return terrain !== undefined && terrain !== TileType.Cracked && SAFE_GROUND[terrain] === 1;
}
