import { isMonsterId } from "../content/monsters";
import { OPEN_AIR } from "../content/terrain";
import type { Point } from "../map/geometry";
import type { Bomb, Cause } from "./components";
import { enter } from "./footfall";
import { tileToAppearOn } from "./spawn";
import type { Stage } from "./stage";

export function plantBomb(stage: Stage, target: Point, turns: number, cause: Cause): void {
  // A boulder may have come to rest there since the throw was wound up.
  const isFree = !stage.bodyAt(target) && stage.map.is(target, OPEN_AIR);
  const tile = isFree ? target : tileToAppearOn(stage, target);
  if (tile) enter(stage, stage.entities.spawn(tile, { bomb: { turns, cause } }), tile);
}

export function explode(stage: Stage, bomb: Bomb): void {
  const { position } = bomb;
  if (!stage.witnesses(position)) stage.report({ type: "heard", sound: "blast" });
  stage.entities.destroy(bomb);
  const doing = { cause: bomb.bomb.cause, origin: position, target: position, attack: "blast" };
  stage.queue.add({ of: "deed", deed: stage.rules.deeds.blast, doing });
}

export function runFuses(stage: Stage): void {
  for (const bomb of stage.entities.having("bomb")) {
    if (!stage.has(bomb)) continue;
    if (bomb.bomb.turns > 1) bomb.bomb = { ...bomb.bomb, turns: bomb.bomb.turns - 1 };
    else stage.onAccount(isMonsterId(bomb.bomb.cause), () => explode(stage, bomb));
  }
}
