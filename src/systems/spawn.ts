import type { MonsterId } from "../content/monsters";
import { idsOf, type Ruleset } from "../content/ruleset";
import { SAFE_GROUND } from "../content/terrain";
import type { FloorEntities } from "../ecs/world";
import { INTERIOR } from "../map/cells";
import type { GameMap } from "../map/game-map";
import { cheapest, type Point, pointsOf, same, squareAround, squaredDistance } from "../map/geometry";
import { type TileSet, WALKABLE } from "../map/tile";
import type { Components, Monster, Thing } from "./components";
import { who } from "./events";
import type { Stage } from "./stage";

export function spawnMonster(
  entities: FloorEntities<Components>,
  kind: MonsterId,
  at: Point,
  awake: boolean,
  rules: Ruleset,
): Monster {
  const { health, keeps } = rules.monsters[kind];
  return entities.spawn(at, {
    monster: kind,
    health: { current: health, max: health },
    conditions: {},
    mind: { awake, facing: "west" },
    cooldowns: {},
    ...(keeps && { post: { x: at.x, y: at.y } }),
  } satisfies Partial<Components>);
}

/** The nearest tile, in walking steps, that passes a test: of safe ground, unless other terrain is given. */
function nearestGround(
  stage: Stage,
  from: Point,
  suits: (point: Point) => boolean,
  terrain: TileSet = SAFE_GROUND,
  map: GameMap = stage.map,
): Point | undefined {
  if (stage.landingRoom) {
    // As the crow flies, since a forecast knows no way that leaves the room.
    const near = (point: Point): number =>
      stage.isInBounds(point) && stage.map.is(point, terrain) && suits(point)
        ? squaredDistance(point, from)
        : Number.POSITIVE_INFINITY;
    return cheapest(pointsOf(stage.landingRoom), near);
  }
  const walk = map.distancesFrom(from, WALKABLE);
  const cost = (point: Point): number =>
    stage.map.is(point, terrain) && suits(point)
      ? walk.at(point) * 10_000 + squaredDistance(point, from)
      : Number.POSITIVE_INFINITY;
  // Nearly always it is close by, and the first, small search finds it.
  return (
    cheapest(pointsOf(squareAround(from, 2)), (point) =>
      walk.at(point) <= 2 ? cost(point) : Number.POSITIVE_INFINITY,
    ) ?? cheapest(pointsOf(INTERIOR), cost)
  );
}

/** Where a body that has to move goes: to safe ground if there is any. */
export function nearestFreeTile(stage: Stage, from: Point): Point | undefined {
  const isFree = (point: Point): boolean => !stage.bodyAt(point);
  return nearestGround(stage, from, isFree) ?? nearestGround(stage, from, isFree, WALKABLE);
}

/**
 * Where something new appears, or the player scrambles to. What begins in sight stays in it if it can, so that a
 * preview puts it on the same tile.
 */
export function tileToAppearOn(stage: Stage, from: Point): Point | undefined {
  const isShown = stage.wasShown(from);
  const inSight =
    isShown &&
    nearestGround(stage, from, (point) => stage.wasShown(point) && !stage.bodyAt(point), SAFE_GROUND, stage.knownMap);
  stage.unsure ||= isShown && !inSight;
  return inSight || nearestGround(stage, from, (point) => !stage.bodyAt(point));
}

/** Moves whoever stands on a tile to the nearest free one, so that `owner` has it alone. Gives any that had nowhere to go. */
export function makeRoom(stage: Stage, at: Point, owner?: Thing): Thing[] {
  const trapped: Thing[] = [];
  for (const thing of stage.entities.all()) {
    if (thing === owner || thing.item || thing.held === "hung" || stage.isAloft(thing) || !same(thing.position, at))
      continue;
    const refuge = (thing === stage.player ? tileToAppearOn : nearestFreeTile)(stage, at);
    if (refuge) thing.position = refuge;
    else trapped.push(thing);
    thing.windUp = undefined;
  }
  return trapped;
}

/** Puts an item on the nearest ground that has none. */
export function settleItem(stage: Stage, item: Thing): void {
  const isBare = (point: Point): boolean =>
    !stage.entities.all().some((other) => other !== item && other.item && same(other.position, point));
  const ground = nearestGround(stage, item.position, isBare);
  // From a full room it spills over.
  const spill = (point: Point): number =>
    stage.map.is(point, SAFE_GROUND) && isBare(point)
      ? squaredDistance(point, item.position)
      : Number.POSITIVE_INFINITY;
  item.position = ground ?? cheapest(pointsOf(INTERIOR), spill) ?? item.position;
}

export function summon(stage: Stage, id: string, near: Point): void {
  const kind = idsOf(stage.rules.monsters).find((each) => each === id);
  if (!kind) throw new Error(`There is no monster "${id}" to summon.`);
  const tile = tileToAppearOn(stage, near);
  if (tile) stage.report({ type: "summoned", who: who(spawnMonster(stage.entities, kind, tile, true, stage.rules)) });
}

/** Cuts a monster into two, which share its health. */
export function split(stage: Stage, monster: Monster): void {
  const half = monster.health.current >> 1;
  const tile = half > 0 ? tileToAppearOn(stage, monster.position) : undefined;
  if (!tile) return;
  monster.health = { ...monster.health, current: monster.health.current - half };
  const twin = spawnMonster(stage.entities, monster.monster, tile, true, stage.rules);
  twin.health = { current: half, max: monster.health.max };
  stage.report({ type: "split", who: who(monster) });
}
