import { isKeeperOrBoss } from "../content/monster-row";
import type { Ruleset } from "../content/ruleset";
import { distance, type Point } from "../map/geometry";
import type { DungeonFloor } from "../world/zone";
import type { Monster, Player, Thing } from "./components";
import { besideDoorway, inOneRoom, roomAt } from "./rooms";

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

/** Whether this would take a keeper out of its room, which no force can. */
export function wouldLeaveRoom({ rules, floor }: Ground, { monster, position }: Thing, tile: Point): boolean {
  return monster !== undefined && Boolean(rules.monsters[monster].keeps) && !inOneRoom(floor, position, tile);
}

/** A keeper or boss has to be fought in its room: the player's weapon and tools cannot hurt it from outside. */
export function isBeyondReach({ rules, floor, player }: Ground, { monster, position }: Monster): boolean {
  return isKeeperOrBoss(rules.monsters[monster]) && !inOneRoom(floor, position, player.position);
}
