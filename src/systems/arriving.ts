// The player's own arrival on a floor, after all that was waiting to land there.

import { isKeeperOrBoss } from "../content/monster-row";
import { GROUND, SAFE_GROUND } from "../content/terrain";
import { cheapest, grown, type Point, pointsOf, squaredDistance, thingAt } from "../map/geometry";
import { type TileSet, TileType, tileSet } from "../map/tile";
import { answerLanding } from "./answers";
import type { Monster, Thing } from "./components";
import { brace } from "./conditions";
import { flatten, hurt } from "./damage";
import { type GameEvent, type Occupant, who } from "./events";
import { regainGrip } from "./hands";
import { fallsThrough, land, plunge, roomFor, tileUnder } from "./landing";
import { roomAt, roomNearest } from "./rooms";
import { makeRoom } from "./spawn";
import type { Departure, Stage } from "./stage";
import { crash } from "./weights";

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

function occupantOf(thing: Thing): Occupant {
  const { health, mind, held } = thing;
  return {
    ...who(thing),
    ...(health && { health }),
    ...(mind?.awake === false && { asleep: true }),
    ...(held && { hung: true }),
  };
}

/** What fell together lands together, and then the room answers. */
function landInTurn(stage: Stage, things: readonly Thing[], admit: (thing: Thing) => void): void {
  let [fallen, crashed]: [Thing[], Point | undefined] = [[], undefined];
  for (const [index, thing] of things.entries()) {
    const { follows } = thing;
    [thing.falling, thing.follows] = [undefined, undefined];
    admit(thing);
    if (fallsThrough(stage, thing)) plunge(stage, thing, follows === true);
    else {
      fallen.push(thing);
      crashed = land(stage, thing) ?? crashed;
    }
    if (things[index + 1]?.follows) continue;
    answerLanding(stage, fallen, crashed);
    [fallen, crashed] = [[], undefined];
  }
}

/**
 * Lands a floor's queue, room by room and in order, while the player is still on the way: nothing can hit them, and
 * where they will arrive changes nothing, which is what lets a forecast be exact. `admit` brings a thing onto the floor.
 */
export function landQueue(stage: Stage, queue: readonly Thing[], admit: (thing: Thing) => void): void {
  stage.foreseenFirst(() => landRooms(stage, queue, admit));
}

function landRooms(stage: Stage, queue: readonly Thing[], admit: (thing: Thing) => void): void {
  for (const [room, things] of Map.groupBy(queue, (thing) => roomFor(stage, thing))) {
    stage.landingRoom = room;
    const from = stage.events.length;
    if (room) {
      const ground = pointsOf(grown(room, 1)).map((tile) => stage.map.typeAt(tile));
      const inside = stage.entities.all().filter((thing) => thing !== stage.player && stage.isInBounds(thing.position));
      stage.report({ type: "landing", room, ground, occupants: inside.map(occupantOf) });
    }
    landInTurn(stage, things, admit);
    const events = stage.events.slice(from);
    const count = (type: GameEvent["type"]): number => events.filter((event) => event.type === type).length;
    const damage = events.reduce((sum, event) => sum + (event.type === "hurt" ? event.amount : 0), 0);
    stage.report({ type: "aftermath", landed: count("landed"), damage, kills: count("died") });
  }
  stage.landingRoom = undefined;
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
  // What all that set off may have drawn another onto the tile.
  for (const thing of makeRoom(stage, tile, player)) flatten(stage, thing);
  stage.landingRoom = undefined;
  regainGrip(stage);
  if (by === "jump" && !chained && !breaksFall) hurt(stage, player, rules.numbers.jumpDamage, "fall");
  if (by === "jump" || by === "climb") stage.emit({ type: "alighted", who: who(player), cause: by }, player);
}
