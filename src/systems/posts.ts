import { isKeeperOrBoss } from "../content/monster-row";
import type { Ruleset } from "../content/ruleset";
import { distance, type Point } from "../map/geometry";
import { HOLES } from "../map/tile";
import type { DungeonFloor } from "../world/zone";
import type { Monster, Player, Thing } from "./components";
import { who } from "./events";
import { besideDoorway, inOneRoom, roomAt } from "./rooms";
import type { Stage } from "./stage";

/** A stage, or a scene. */
interface Ground {
  readonly rules: Ruleset;
  readonly floor: DungeonFloor;
  readonly player: Player;
}

/** Whether a guard or keeper is staying at its post, or going back to it, and not coming for the player. */
export function holdsPost({ rules, floor, player }: Ground, monster: Monster): boolean {
  const { post, position, health } = monster;
  if (!post) return false;
  const { guardReach, guardLeash } = rules.numbers;
  const isHurt = health.current < health.max;
  const room = roomAt(floor, position);
  if (!room) return distance(post, player.position) > (isHurt ? 2 : 1) * guardLeash;
  if (room !== roomAt(floor, player.position)) return true;
  const isProvoked =
    isHurt || rules.monsters[monster.monster].keeps || distance(position, player.position) <= guardReach;
  return !isProvoked && besideDoorway(floor.map, room, player.position);
}

/** Whether a guard may walk to a tile: it stays in its room. */
export function isOnBeat({ floor }: Ground, { post, position }: Monster, tile: Point): boolean {
  return !post || roomAt(floor, position) === roomAt(floor, tile);
}

/** Whether this would take a keeper out of its room, by a door or a hole, which no force can. */
export function wouldLeaveRoom({ rules, floor }: Ground, { monster, position }: Thing, tile: Point): boolean {
  if (!monster || !rules.monsters[monster].keeps) return false;
  return !inOneRoom(floor, position, tile) || floor.map.is(tile, HOLES);
}

/** A keeper or boss has to be fought in its room. */
export function isBeyondReach({ rules, floor, player }: Ground, { monster, position }: Thing): boolean {
  return (
    monster !== undefined && isKeeperOrBoss(rules.monsters[monster]) && !inOneRoom(floor, position, player.position)
  );
}

/** While the player is outside, nothing but a landing hurts, moves or hinders it. */
export function shrugs(stage: Stage, thing: Thing): boolean {
  if (stage.landingRoom || !isBeyondReach(stage, thing)) return false;
  const isTold = stage.events.some((event) => event.type === "shrugged" && event.who.id === thing.id);
  if (!isTold) stage.report({ type: "shrugged", who: who(thing) });
  return true;
}
