import { GROUND } from "../content/terrain";
import { neighbours, type Point } from "../map/geometry";
import { HOLES, TileType } from "../map/tile";
import type { Monster, Weight } from "./components";
import { dropWeight, fall, isHollow } from "./falling";
import { unsettle } from "./ground";
import { cutsWay, isArenaDoorstep, reshape } from "./reshape";
import { drainInto } from "./spills";
import type { Stage } from "./stage";

/** What terrain becomes when the floor under it goes. */
const CARGO: Readonly<Partial<Record<TileType, Weight>>> = {
  [TileType.Boulder]: "boulder",
  [TileType.Pillar]: "boulder",
  [TileType.LooseWall]: "boulder",
  [TileType.OilCask]: "running oil",
  [TileType.WaterButt]: "running water",
  [TileType.Brazier]: "falling fire",
};

function caveIn(stage: Stage, at: Point): void {
  const type = stage.map.typeAt(at);
  const cargo = CARGO[type];
  if (!cargo && !stage.map.is(at, GROUND)) return;
  if (stage.bodyAt(at) === stage.player || !isHollow(stage, at)) return;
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

/** The boss goes through its arena's floor, ahead of what stood round it. On the last floor it stays. */
export function breakThrough(stage: Stage, boss: Monster): void {
  if (!stage.hasBelow || !stage.floor.arena) return;
  const { position } = boss;
  boss.windUp = undefined;
  fall(stage, boss);
  collapse(stage, position);
}
