import { contains, type Direction, same, toward } from "../map/geometry";
import { HOLES, TileType, WALKABLE } from "../map/tile";
import { type Plan, who } from "./events";
import { enter } from "./footfall";
import { sendAhead, tow, towedBy } from "./hands";
import { attackToward, followThrough } from "./melee";
import { gather, recharge, rewedge } from "./pack";
import { modified } from "./powers";
import { reshape } from "./reshape";
import { vaultAt } from "./rooms";
import type { Stage } from "./stage";

/** A move is a strike if a monster is there to strike, and otherwise a step. */
export function planMove(stage: Stage, direction: Direction): Plan {
  const { player, map } = stage;
  const to = toward(player.position, direction);
  const attack = attackToward(stage, direction);
  // Full hands hold no weapon, so only what stands on the very tile is in the way.
  const isArmed = !player.hero.load || modified(stage, "grip", 0, player) > 0;
  if (!isArmed && stage.creatureAt(to)) return "handsFull";
  if (attack && isArmed) return attack;
  if (map.is(to, HOLES)) return "hole";
  if (map.typeAt(to) === TileType.BoltedGate) {
    if (!vaultAt(stage.floor, player.position)) return "bolted";
    return () => {
      reshape(stage, to, TileType.OpenDoor);
      stage.report({ type: "unbolted" });
    };
  }
  if (!map.is(to, WALKABLE) || (stage.bodyAt(to) && stage.bodyAt(to) !== towedBy(stage))) return "blocked";
  if (player.conditions.stuck) return () => stage.report({ type: "struggled", who: who(player) });
  return () => {
    const finishBlow = followThrough(stage, direction);
    const [from, towed] = [player.position, towedBy(stage)];
    // The two change places, so that nothing is shut in behind what it drags.
    if (towed && same(towed.position, to)) towed.position = from;
    enter(stage, player, to);
    tow(stage, from);
    if (stage.over) return;
    if (isArmed) finishBlow();
    gather(stage);
    const sign = stage.floor.signs.find((each) => same(each, to));
    if (sign) stage.report({ type: "read", zone: sign.zone });
  };
}

export function planJump(stage: Stage, direction: Direction): Plan {
  const at = toward(stage.player.position, direction);
  if (!stage.map.is(at, HOLES)) return "noHole";
  if (stage.player.conditions.stuck) return "stuck";
  if (stage.bodyAt(at)) return "blocked";
  return () => {
    sendAhead(stage, at);
    stage.departure = { by: "jump", at, chained: stage.map.typeAt(at) === TileType.Chain };
  };
}

/** Entering a room for the first time recharges tools, and the first of a floor brings new wedges. */
export function runRooms(stage: Stage): void {
  const { floor, player } = stage;
  const room = floor.rooms.findIndex((each) => contains(each, player.position));
  if (room < 0 || floor.roomsEntered.includes(room)) return;
  floor.roomsEntered = [...floor.roomsEntered, room];
  const isFirst = floor.roomsEntered.length === 1;
  if (isFirst) rewedge(stage);
  if (isFirst || stage.rules.numbers.roomRecharge) recharge(stage, undefined, !isFirst);
}
