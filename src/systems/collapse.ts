import { loadOn } from "../content/loads";
import { GROUND } from "../content/terrain";
import { cheapest, neighbours, type Point, pointsOf, squareAround, squaredDistance } from "../map/geometry";
import { HOLES, TileType } from "../map/tile";
import type { Monster, Weight } from "./components";
import { dropWeight, fall, isHollow } from "./falling";
import { hangChain, holdsFast, unsettle } from "./ground";
import { cutsWay, isArenaDoorstep, reshape } from "./reshape";
import { drainInto } from "./spills";
import type { Stage } from "./stage";

/** What terrain becomes when the floor under it goes. */
function cargoOf(type: TileType): Weight | undefined {
  return type === TileType.Pillar || type === TileType.LooseWall ? "boulder" : loadOn(type);
}

function caveIn(stage: Stage, at: Point): void {
  const type = stage.map.typeAt(at);
  const cargo = cargoOf(type);
  if (!cargo && !stage.map.is(at, GROUND)) return;
  const body = stage.bodyAt(at);
  if (body === stage.player || (body && holdsFast(stage, body)) || !isHollow(stage, at)) return;
  if (isArenaDoorstep(stage, at) || cutsWay(stage, at, TileType.Hole)) return;
  reshape(stage, at, TileType.Hole);
  if (cargo) dropWeight(stage, at, cargo);
  unsettle(stage, at);
}

/** The 3x3 round a tile falls in, with all that is on it, but for the player's footing and what a way needs. */
export function collapse(stage: Stage, centre: Point): void {
  const tiles = [centre, ...neighbours(centre)];
  // A tile that was needed as a way to another is free to go once that one has gone.
  for (const tile of [...tiles, ...tiles]) caveIn(stage, tile);
  for (const tile of tiles) if (stage.map.is(tile, HOLES)) drainInto(stage, tile);
}

/**
 * The boss goes through its arena's floor, ahead of what stood round it. On the last floor it stays. It leaves a chain,
 * so that a player who follows too soon can come back for what the next phase needs.
 */
export function breakThrough(stage: Stage, boss: Monster): void {
  if (!stage.hasBelow || !stage.floor.arena) return;
  const { position } = boss;
  boss.windUp = undefined;
  boss.conditions = {};
  fall(stage, boss);
  // Which tiles may go turns on the ways round them.
  stage.unsure ||= pointsOf(squareAround(position, 2)).some((tile) => stage.isInDoubt(tile));
  collapse(stage, position);
  const holes = neighbours(position).filter((tile) => stage.wasShown(tile) && stage.map.typeAt(tile) === TileType.Hole);
  const nearest = cheapest(holes, (tile) => squaredDistance(tile, stage.player.position));
  if (nearest) hangChain(stage, nearest);
}
