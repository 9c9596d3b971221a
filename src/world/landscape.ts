import Simplex from "rot-js/lib/noise/simplex.js";
import { INTERIOR, MAP_HEIGHT, MAP_WIDTH, WHOLE_MAP } from "../map/cells";
import { GameMap } from "../map/game-map";
import { contains, pointsOf } from "../map/geometry";
import { TileType } from "../map/tile";
import type { Stream } from "../random/stream";

/** The heights, from about -1 to 1, over which there is wood, and under which there is short and then tall grass. */
const LEVELS = { wood: 0.62, short: -0.15, tall: -0.55 };
/** What is dotted about. */
const LONE = [TileType.Tree, TileType.Tree, TileType.Pillar];
const LONE_CHANCE = 0.025;

/** Open country from noise, hemmed in all round. */
export function growLandscape(stream: Stream): GameMap {
  const noise = stream.drive(() => new Simplex());
  const map = new GameMap();
  for (const point of pointsOf(WHOLE_MAP)) {
    const { x, y } = point;
    // Cells are twice as tall as wide, so the noise is stretched to look round.
    const roughness = noise.get(x / 3 + 50, y / 2);
    const height = noise.get(x / 13, y / 6.5) + roughness / 4;
    const toEdge = Math.min((x - 2) / 2, (MAP_WIDTH - 4 - x) / 2, y, MAP_HEIGHT - 1 - y);
    if (!contains(INTERIOR, point) || toEdge < 1.2 + height + roughness / 2) map.set(point, TileType.Tree);
    else if (height > LEVELS.wood) map.set(point, TileType.Tree);
    else if (height < LEVELS.tall) map.set(point, TileType.Grass);
    else if (stream.chance(LONE_CHANCE)) map.set(point, stream.pick(LONE));
    else map.set(point, height < LEVELS.short ? TileType.Trampled : TileType.Floor);
  }
  return map;
}
