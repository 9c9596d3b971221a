import { GROUND, SAFE_GROUND, SOON_SAFE } from "../content/terrain";
import { pointOf } from "../map/cells";
import { GameMap } from "../map/game-map";
import { neighbours, type Point, same } from "../map/geometry";
import { TileType } from "../map/tile";
import { wouldBlock } from "../world/furnish";
import { hurt } from "./damage";
import { fall } from "./falling";
import { makeRoom, settleItem } from "./spawn";
import type { Stage } from "./stage";

/** Changes a tile for good, putting out any fire or gas on it. */
export function reshape(stage: Stage, at: Point, to: TileType): void {
  const from = stage.map.typeAt(at);
  stage.map.set(at, to);
  if (stage.rules.terrain[from].lasts) stage.floor.patches = stage.floor.patches.filter((patch) => !same(patch, at));
  stage.report({ type: "reshaped", at, from, to }, at);
}

/** In the player's sight, only a way round that the player knows of counts, so that previews come true. */
function blocks(stage: Stage, at: Point, terrain: TileType): boolean {
  const { map } = stage;
  if (wouldBlock(map, at, terrain)) return true;
  if (SOON_SAFE[terrain] || !stage.wasShown(at)) return false;
  const known = new GameMap(
    map.remembered.map((type, cell) => (stage.wasShown(pointOf(cell)) ? (map.tiles[cell] ?? type) : type)),
  );
  return neighbours(at).some((side) => known.typeAt(side) === TileType.Unknown) || wouldBlock(known, at, terrain);
}

/** Puts terrain on plain ground. What would block a way is left out, or becomes rubble if it is a boulder. */
export function lay(stage: Stage, at: Point, terrain: TileType): void {
  const { map } = stage;
  const under = map.typeAt(at);
  if (!map.is(at, GROUND) || under === terrain) return;
  if (stage.rules.terrain[terrain].lasts) {
    layPatch(stage, at, terrain, under);
  } else if (terrain === TileType.Boulder) {
    layBoulder(stage, at);
  } else if (terrain === TileType.Oil && under === TileType.Fire) {
    return;
  } else if (
    under !== TileType.Cracked &&
    (under !== TileType.Water || terrain === TileType.Spikes) &&
    !blocks(stage, at, terrain)
  ) {
    reshape(stage, at, terrain);
    unsettle(stage, at);
  }
}

function layPatch(stage: Stage, at: Point, terrain: TileType, under: TileType): void {
  if (under === TileType.Water || under === TileType.Fire || (terrain === TileType.Gas && under === TileType.Web))
    return;
  const { floor } = stage;
  const beneath = floor.patches.find((patch) => same(patch, at))?.leaves ?? under;
  const leaves = terrain === TileType.Fire && stage.rules.terrain[beneath].flammable ? TileType.Ash : beneath;
  reshape(stage, at, terrain);
  floor.patches = [...floor.patches, { x: at.x, y: at.y, born: floor.clock, leaves }];
}

/** Where a boulder comes to rest: through cracked floor, into a hole or pit to plug it, or on the ground. */
export function layBoulder(stage: Stage, at: Point): void {
  const under = stage.map.typeAt(at);
  if (under === TileType.Cracked && stage.hasBelow) {
    fall(stage, stage.entities.spawn(at, { weight: "boulder" } as const));
    openFloor(stage, at);
  } else if (!stage.map.is(at, GROUND) || stage.bodyAt(at) || blocks(stage, at, TileType.Boulder)) {
    reshape(stage, at, TileType.Rubble);
  } else {
    reshape(stage, at, TileType.Boulder);
    unsettle(stage, at);
  }
}

/** Opens a hole, or a pit where nothing is below, or leaves rubble where either would block a way. */
export function openFloor(stage: Stage, at: Point): void {
  const gap = stage.hasBelow ? TileType.Hole : TileType.Pit;
  const blocked = blocks(stage, at, gap);
  reshape(stage, at, blocked ? TileType.Rubble : gap);
  if (!blocked) unsettle(stage, at);
}

/** Lets a tile that has just changed act on what is on it. */
function unsettle(stage: Stage, at: Point): void {
  const isHole = stage.map.typeAt(at) === TileType.Hole;
  const item = stage.entities.at(at, "item");
  if (item && isHole) fall(stage, item);
  else if (item && !stage.map.is(at, SAFE_GROUND)) settleItem(stage, item);
  const body = stage.bodyAt(at);
  if (body === stage.player && isHole) {
    // The tile that they scramble onto may be the next to go, but one collapse is one fall.
    const hasSlipped = stage.events.some((event) => event.type === "hurt" && event.cause === "edge");
    if (!hasSlipped) hurt(stage, stage.player, stage.rules.numbers.edgeDamage, "edge");
    makeRoom(stage, at);
  } else if (body) {
    stage.queue.add({ of: "footing", thing: body });
  }
}

export function crack(stage: Stage, at: Point): void {
  if (stage.map.typeAt(at) === TileType.Cracked) openFloor(stage, at);
  else if (stage.map.is(at, SAFE_GROUND)) reshape(stage, at, TileType.Cracked);
}

export function shatter(stage: Stage, at: Point): void {
  const type = stage.map.typeAt(at);
  if (type === TileType.Cracked) openFloor(stage, at);
  else if (stage.rules.terrain[type].brittle) reshape(stage, at, TileType.Rubble);
}

export function canDig(stage: Stage, at: Point): boolean {
  return stage.map.is(at, GROUND) || stage.rules.terrain[stage.map.typeAt(at)].brittle === true;
}

export function dig(stage: Stage, at: Point): void {
  if (stage.map.is(at, GROUND)) openFloor(stage, at);
  else shatter(stage, at);
}
