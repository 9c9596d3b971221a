import type { Ruleset } from "../content/ruleset";
import { SAFE, SOON_SAFE } from "../content/terrain";
import type { PlayerView, Scene } from "../game/view";
import { CELL_COUNT, MAP_WIDTH, onMap, pointOf } from "../map/cells";
import { Distances } from "../map/distances";
import type { GameMap } from "../map/game-map";
import { cheapest, contains, type Point, pointsOf, same, squareAround, squaredDistance } from "../map/geometry";
import { TileType } from "../map/tile";
import { isDormant } from "../systems/boss";
import type { Monster } from "../systems/components";
import { hasRoomFor } from "../systems/pack";

const AROUND = [-MAP_WIDTH - 1, -MAP_WIDTH, -MAP_WIDTH + 1, -1, 1, MAP_WIDTH - 1, MAP_WIDTH, MAP_WIDTH + 1];

/** Whether a cell is known to be open and lies beside one never seen. */
export function isFrontier({ tiles }: Pick<GameMap, "tiles">, cell: number): boolean {
  if (!SOON_SAFE[tiles[cell] ?? 0]) return false;
  for (const offset of AROUND) if (tiles[cell + offset] === TileType.Unknown) return true;
  return false;
}

export function frontierOf(map: GameMap): Point[] {
  const points: Point[] = [];
  for (let cell = 0; cell < CELL_COUNT; cell++) if (isFrontier(map, cell)) points.push(pointOf(cell));
  return points;
}

/** Where the items are that walking over would pick up. */
export function wantedItems({ floor, player, rules }: PlayerView): Point[] {
  return floor.sightings.filter(
    (seen) => seen.sort === "item" && !seen.dropped && hasRoomFor(player.hero, seen.kind, rules),
  );
}

/** What is in the way just now. Fire and gas count only while in sight, because remembered ones have faded. */
export function obstaclesOf(view: PlayerView): Point[] {
  const bodies = [...view.monsters, ...view.bombs].map((body) => body.position);
  return [...bodies, ...view.floor.patches.filter((patch) => !view.map.is(patch, SAFE)), ...view.marks];
}

/**
 * The tiles of a shortest known, hazard-free walk to the nearest of some goals: none if the player is on one,
 * and undefined if there is no such walk. It never leads into the boss's arena, which must be entered on purpose.
 */
export function routeTo(
  view: PlayerView,
  goals: readonly Point[],
  obstacles: readonly Point[] = obstaclesOf(view),
): Point[] | undefined {
  return shortestRoute(view, goals, obstacles);
}

/** The same, on a scene that is only foreseen. */
export function shortestRoute(view: Scene, goals: readonly Point[], obstacles: readonly Point[]): Point[] | undefined {
  if (goals.length === 0) return undefined;
  const { position } = view.player;
  const { arena, map } = view.floor;
  const avoid = arena && !contains(arena.room, position) ? [...obstacles, ...pointsOf(arena.room)] : obstacles;
  const walk =
    avoid.length > 0
      ? new Distances(map.tiles, [position], SOON_SAFE, { avoid })
      : map.distancesFrom(position, SOON_SAFE);
  const goal = cheapest(goals, (point) => walk.at(point) * 10_000 + squaredDistance(point, position));
  if (!goal) return undefined;
  if (same(goal, position)) return [];
  const back = new Distances(map.tiles, [goal], SOON_SAFE, { avoid, limit: walk.at(goal) });
  return back.pathFrom(position, goal);
}

/** One that would wake if the player came near. */
export function isSleeper(monster: Monster, rules: Ruleset): boolean {
  return !monster.mind.awake && !isDormant(monster, rules);
}

/** The tiles from which the player would wake them. */
export function earshotOf({ rules }: Scene, sleepers: readonly Point[]): Point[] {
  return sleepers.flatMap((at) => pointsOf(squareAround(at, rules.numbers.wakingDistance)).filter(onMap));
}
