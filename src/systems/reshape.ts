import { SOON_SAFE } from "../content/terrain";
import { cellOf } from "../map/cells";
import { GameMap } from "../map/game-map";
import { contains, distance, grown, neighbours, type Point, pointsOf, same, squareAround } from "../map/geometry";
import { DETOUR_RADIUS } from "../map/passage";
import { TileType } from "../map/tile";
import { wouldBlock } from "../world/furnish";
import { vaultAt } from "./rooms";
import type { Stage } from "./stage";

const ARENA_DOORS: readonly TileType[] = [TileType.Portcullis, TileType.Threshold];

/** Changes a tile for good, putting out any fire or gas on it. */
export function reshape(stage: Stage, at: Point, to: TileType): void {
  const from = stage.map.typeAt(at);
  stage.map.set(at, to);
  if (stage.rules.terrain[from].lasts) stage.floor.patches = stage.floor.patches.filter((patch) => !same(patch, at));
  stage.report({ type: "reshaped", at, from, to }, at);
}

/**
 * Whether terrain here could cut a way. Only a way round that a forecast could know of counts: one that the player
 * has seen or, while things land, one within the room. A vault is too small to risk anything in.
 */
export function blocks(stage: Stage, at: Point, terrain: TileType): boolean {
  if (SOON_SAFE[terrain]) return false;
  return vaultAt(stage.floor, at) !== undefined || isArenaDoorstep(stage, at) || cutsWay(stage, at, terrain);
}

/** No way leads through a portcullis, but one will when it lifts. */
export function isArenaDoorstep({ map }: Stage, at: Point): boolean {
  return neighbours(at).some((side) => ARENA_DOORS.includes(map.typeAt(side)));
}

export function cutsWay(stage: Stage, at: Point, terrain: TileType): boolean {
  const { map, landingRoom } = stage;
  if (landingRoom) {
    const room = new GameMap(undefined, map.explored, map.remembered);
    for (const tile of pointsOf(grown(landingRoom, 1))) room.tiles[cellOf(tile)] = map.typeAt(tile);
    return !contains(landingRoom, at) || wouldBlock(room, at, terrain);
  }
  if (wouldBlock(map, at, terrain)) return true;
  if (!stage.wasShown(at)) return false;
  const known = stage.knownMap;
  if (neighbours(at).some((side) => known.typeAt(side) === TileType.Unknown) || wouldBlock(known, at, terrain))
    return true;
  // A way round that is only remembered may have been shut since.
  const shown = new GameMap();
  for (const tile of pointsOf(squareAround(at, DETOUR_RADIUS)))
    if (stage.wasShown(tile) || distance(tile, at) === 1) shown.set(tile, known.typeAt(tile));
  stage.unsure ||= wouldBlock(shown, at, terrain);
  return false;
}
