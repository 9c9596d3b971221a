import { GROUND, SAFE_GROUND } from "../content/terrain";
import { neighbours, type Point, same } from "../map/geometry";
import { HOLES, TileType } from "../map/tile";
import { isMonster, type Thing } from "./components";
import { hurt } from "./damage";
import { dropWeight, fall, isHollow, raise } from "./falling";
import { blocks, reshape } from "./reshape";
import { makeRoom, settleItem, tileToAppearOn } from "./spawn";
import { drain, drainInto, LIQUIDS, openSluice } from "./spills";
import type { Stage } from "./stage";
import { spring } from "./traps";

/** Puts terrain on plain ground. What would block a way is left out, or becomes rubble if it is a boulder. */
export function lay(stage: Stage, at: Point, terrain: TileType): void {
  const { map } = stage;
  const under = map.typeAt(at);
  if (!map.is(at, GROUND) || under === terrain || !stage.isInBounds(at)) return;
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
  if (under === TileType.Water || under === TileType.Fire || (terrain !== TileType.Fire && under === TileType.Web))
    return;
  const { floor } = stage;
  const beneath = floor.patches.find((patch) => same(patch, at))?.leaves ?? under;
  const leaves = terrain === TileType.Fire && stage.rules.terrain[beneath].flammable ? TileType.Ash : beneath;
  reshape(stage, at, terrain);
  floor.patches = [
    ...floor.patches,
    { x: at.x, y: at.y, born: floor.clock, leaves, ...(stage.byMonster && { byMonster: true }) },
  ];
}

/** Puts terrain on some tiles. A liquid that reaches a hole, and fire that is thrown on one, go down it. */
export function layAll(stage: Stage, tiles: readonly Point[], terrain: TileType): void {
  for (const tile of tiles) lay(stage, tile, terrain);
  const hole = tiles.find((tile) => stage.map.is(tile, HOLES));
  if (LIQUIDS.has(terrain)) drain(stage, terrain, tiles);
  else if (hole && terrain === TileType.Fire) dropWeight(stage, hole, "falling fire");
  else if (hole && terrain === TileType.Boulder) layBoulder(stage, hole);
  if (terrain === TileType.Water) for (const drenched of stage.creaturesOn(tiles)) spring(stage, drenched, "water");
}

function isWide({ map }: Stage, hole: Point): boolean {
  return map.typeAt(hole) === TileType.Chain || neighbours(hole).some((side) => map.is(side, HOLES));
}

/** Where a boulder comes to rest: down a wide hole or cracked floor, in a lone hole or pit, or on the ground. */
export function layBoulder(stage: Stage, at: Point): void {
  const under = stage.map.typeAt(at);
  if (HOLES[under]) stage.unsure ||= neighbours(at).some((side) => stage.map.typeAt(side) === TileType.Unknown);
  if (HOLES[under] && isWide(stage, at)) {
    dropWeight(stage, at, "boulder");
  } else if (under === TileType.Cracked && isHollow(stage, at)) {
    dropWeight(stage, at, "boulder");
    openFloor(stage, at);
  } else if (!stage.map.is(at, GROUND) || stage.bodyAt(at) || blocks(stage, at, TileType.Boulder)) {
    reshape(stage, at, TileType.Rubble);
  } else {
    reshape(stage, at, TileType.Boulder);
    unsettle(stage, at);
  }
}

/** The floor never opens under what is rooted, and no hole takes a keeper from its room. */
export function holdsFast(stage: Stage, body: Thing, gap: TileType = TileType.Hole): boolean {
  return (
    stage.is(body, "rooted") || (gap === TileType.Hole && isMonster(body) && stage.rowOf(body).keeps !== undefined)
  );
}

/** Opens a hole, or a pit over rock, or leaves rubble where either would block a way. */
export function openFloor(stage: Stage, at: Point): void {
  const gap = isHollow(stage, at) ? TileType.Hole : TileType.Pit;
  const body = stage.bodyAt(at);
  const isRooted = body !== undefined && holdsFast(stage, body, gap);
  const hasNoEdge = body === stage.player && gap === TileType.Hole && !tileToAppearOn(stage, at);
  if (isRooted || hasNoEdge || blocks(stage, at, gap)) {
    const trap = stage.map.typeAt(at) === TileType.Trapdoor ? "trapdoor" : "floor";
    // A trapdoor that a way depends on still takes its monster, and chokes behind it.
    const takes = trap === "trapdoor" && !isRooted && body?.monster && !stage.is(body, "flies");
    if (!isRooted && !takes) stage.report({ type: "slumped", at }, at);
    reshape(stage, at, TileType.Rubble);
    if (takes) fall(stage, body);
    else if (body) spring(stage, body, trap);
    return;
  }
  reshape(stage, at, gap);
  unsettle(stage, at);
  if (gap === TileType.Hole) drainInto(stage, at);
}

/** Lets a tile that has just changed act on what is on it. */
export function unsettle(stage: Stage, at: Point): void {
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
  if (!stage.isInBounds(at)) return;
  if (type === TileType.Cracked || type === TileType.Trapdoor) openFloor(stage, at);
  else if (type === TileType.Sluice) openSluice(stage, at);
  else if (stage.rules.terrain[type].brittle) reshape(stage, at, TileType.Rubble);
  if (type === TileType.Prop) raise(stage, at, "cave-in");
}

/** Hangs a chain in a hole. Its foot reaches the floor below with the rest of the queue. */
export function hangChain(stage: Stage, at: Point): void {
  if (stage.map.typeAt(at) !== TileType.Hole) return;
  reshape(stage, at, TileType.Chain);
  dropWeight(stage, at, "chain");
}

export function canDig(stage: Stage, at: Point): boolean {
  return stage.map.is(at, GROUND) || stage.rules.terrain[stage.map.typeAt(at)].brittle === true;
}

export function dig(stage: Stage, at: Point): void {
  if (stage.map.is(at, GROUND)) openFloor(stage, at);
  else shatter(stage, at);
}
