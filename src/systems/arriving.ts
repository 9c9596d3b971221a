// The player's own arrival on a floor, after all that was waiting to land there.

import { isKeeperOrBoss } from "../content/monster-row";
import { GROUND, SAFE_GROUND } from "../content/terrain";
import { cheapest, type Point, squaredDistance, thingAt } from "../map/geometry";
import { type TileSet, TileType, tileSet } from "../map/tile";
import type { Monster, Thing } from "./components";
import { brace } from "./conditions";
import { flatten, hurt } from "./damage";
import { type GameEvent, who } from "./events";
import { crash, land, tileUnder } from "./landing";
import { roomAt, roomNearest } from "./rooms";
import { makeRoom } from "./spawn";
import type { Departure, Stage } from "./stage";

const TAKES_A_JUMP: TileSet = tileSet(
  (type) => GROUND[type] === 1 || type === TileType.Plate || type === TileType.ChainFoot,
);

/** Where a jump, a slide down a chain or a climb ends. */
export function tileAcross(stage: Pick<Stage, "floor" | "map">, { by, at, chained }: Departure): Point {
  const { floor, map } = stage;
  const nearest = (type: TileType): Point | undefined =>
    cheapest(
      map.find(type).filter((tile) => roomNearest(floor, tile) === roomNearest(floor, at)),
      (tile) => squaredDistance(tile, at),
    );
  if (by === "climb") return tileUnder(stage, (chained && nearest(TileType.Chain)) || at, SAFE_GROUND);
  return (chained && nearest(TileType.ChainFoot)) || tileUnder(stage, at, TAKES_A_JUMP);
}

/**
 * Lands a floor's queue in order, while the player is still on the way: nothing can hit them, and where they will
 * arrive changes nothing, which is what lets a forecast be exact. `admit` brings a thing onto the floor.
 */
export function landQueue(stage: Stage, queue: readonly Thing[], admit: (thing: Thing) => void): void {
  for (const thing of queue) {
    thing.falling = undefined;
    admit(thing);
    land(stage, thing);
  }
  stage.landingRoom = undefined;
  sumUpUnseen(stage);
}

function sumUpUnseen(stage: Stage): void {
  const count = (type: GameEvent["type"]): number => stage.unseen.filter((event) => event.type === type).length;
  const damage = stage.unseen.reduce((sum, event) => sum + (event.type === "hurt" ? event.amount : 0), 0);
  if (count("landed") === 0 && damage === 0) return;
  stage.report({ type: "heard", sound: damage > 0 ? "crush" : "landing" });
  stage.report({ type: "aftermath", landed: count("landed"), damage, kills: count("died") });
}

/** A keeper or boss that has been landed on once steps aside the next time. */
function dodges(stage: Stage, monster: Monster): boolean {
  const wasWary = monster.wary === true;
  if (isKeeperOrBoss(stage.rowOf(monster))) monster.wary = true;
  if (wasWary) stage.report({ type: "dodged", who: who(monster) });
  return wasWary;
}

/** Gives the player the tile that they arrive on. Whoever stood there is moved aside, and takes a jump's fall. */
export function touchDown(stage: Stage, departure: Departure): void {
  const { player, rules } = stage;
  const { by, chained } = departure;
  if (by === "jump" || by === "climb") player.position = tileAcross(stage, departure);
  const tile = player.position;
  const underneath = thingAt(stage.monsters(), tile);
  stage.landingRoom = by === "jump" || by === "climb" ? roomAt(stage.floor, tile) : undefined;
  const trapped = makeRoom(stage, tile, player);
  const breaksFall = by === "jump" && underneath !== undefined && !dodges(stage, underneath);
  if (breaksFall) hurt(stage, underneath, rules.numbers.crushDamage, "fall", "stamp");
  for (const thing of trapped) flatten(stage, thing);
  if (by === "jump" && underneath && stage.has(underneath)) brace(stage, underneath);
  if (by === "jump" && !chained) crash(stage, [tile]);
  stage.landingRoom = undefined;
  if (by === "jump" && !chained && !breaksFall) hurt(stage, player, rules.numbers.jumpDamage, "fall");
  if (by === "jump" || by === "climb") stage.emit({ type: "alighted", who: who(player), cause: by }, player);
}
