// What a search needs to know of a game: what can be done in it, and whether it has been met before.

import { GROUND } from "../content/terrain";
import { xxHash64 } from "../data/digests";
import { SHAFT } from "../ecs/components";
import { candidateCommands } from "../game/candidates";
import type { Command } from "../game/command";
import type { Game } from "../game/game";
import { isPrize, isQuarry } from "../game/goal";
import { neighbours } from "../map/geometry";
import { HOLES, TileType } from "../map/tile";
import { isMonster, isPlayer, isRigging, type Thing } from "../systems/components";
import type { PlayedFloor } from "../systems/stage";

/** The search knows the whole floor, where a player knows only what is in sight. */
export function commandsIn({ world, currentZone, currentFloor, rules }: Game): Command[] {
  const entities = world.on({ zoneId: currentZone.id, floorIndex: currentFloor });
  const [player, floor] = [entities.all().find(isPlayer), currentZone.floors[currentFloor]];
  if (!player || !floor) return [];
  const monsters = entities.all().filter(isMonster);
  return candidateCommands({
    rules,
    floor,
    player,
    monsters,
    items: entities.having("item"),
    bombs: entities.having("bomb"),
    rigging: entities.all().filter(isRigging),
  });
}

export type CommandTest = (command: Command) => boolean;

export const anyCommand: CommandTest = () => true;
const changesFloor: CommandTest = ({ type }) => type === "interact" || type === "jump";

/** Which commands could win at once, if any could. */
export function winningCommands(game: Game): CommandTest | undefined {
  if (!mustLeave(game)) return anyCommand;
  const { position } = game.world.all().find(isPlayer) ?? {};
  const map = game.currentZone.floors[game.currentFloor]?.map;
  if (!position || !map) return undefined;
  const isByAWay = !map.is(position, GROUND) || neighbours(position).some((side) => map.is(side, HOLES));
  return isByAWay || game.rules.numbers.freeClimb ? changesFloor : undefined;
}

/** Whether the game cannot be won without a change of floor, since nothing happens on the others. */
function mustLeave({ world, currentZone, currentFloor, rules: { goal } }: Game): boolean {
  if (!goal) return false;
  const isHere = ({ floor }: Thing): boolean => floor.floorIndex === currentFloor;
  if (goal.do === "kill") return world.all().some((thing) => isQuarry(goal, thing) && !isHere(thing));
  if (goal.do === "take") return !world.all().some((thing) => isPrize(goal, thing) && isHere(thing));
  return !currentZone.floors[currentFloor]?.map.tiles.includes(TileType.Exit);
}

/** The highest floor that the player might yet stand on. A chain is only ever hung from above. */
function highestInReach({ currentZone: { floors }, currentFloor, rules }: Game): number {
  if (rules.numbers.freeClimb) return 0;
  const leadsUp = (floor: PlayedFloor | undefined): boolean =>
    floor !== undefined && (floor.stairsUp !== undefined || floor.map.tiles.includes(TileType.ChainFoot));
  let depth = currentFloor;
  while (leadsUp(floors[depth])) depth--;
  return depth;
}

function terrainKey({ map, patches, clock, roomsEntered, skylights }: PlayedFloor): string {
  let key = `${xxHash64(map.tiles)} ${roomsEntered}`;
  for (const { x, y, born, leaves } of patches) key += `f${x},${y},${clock - born},${leaves}`;
  for (const { x, y } of skylights ?? []) key += `s${x},${y}`;
  return key;
}

/** Its id is left out, since only their order matters, and so is the way that it faces where no rule would read that. */
function thingKey({ rules }: Game, { id: _id, floor, position, mind, ...rest }: Thing): string {
  const turns = rest.windUp || (rest.monster && rules.monsters[rest.monster].traits?.includes("shield"));
  const thoughts = mind ? `${mind.awake}${turns ? mind.facing : ""}${mind.lastSeen?.x},${mind.lastSeen?.y}` : "";
  return `${floor.floorIndex},${position.x},${position.y}${thoughts}${JSON.stringify(rest)}`;
}

/**
 * Equal for games that play on alike: it leaves out the turn, and the floors that cannot be reached again.
 * Undefined if the goal has been left behind on one of those, or ruined.
 */
export function positionOf(game: Game): bigint | undefined {
  const { id: zoneId, floors } = game.currentZone;
  const { goal } = game.rules;
  const highest = highestInReach(game);
  const inReach = floors.slice(highest);
  if (goal?.do === "escape" && !inReach.some(({ map }) => map.tiles.includes(TileType.Exit))) return undefined;
  let isLost = goal?.do === "take";
  let key = inReach.map(terrainKey).join();
  for (let floorIndex = SHAFT; floorIndex < floors.length; floorIndex++) {
    for (const thing of game.world.on({ zoneId, floorIndex }).all()) {
      if ((thing.falling?.toDepth ?? floorIndex) >= highest) {
        key += thingKey(game, thing);
        if (goal && isPrize(goal, thing)) isLost = false;
      } else if (goal && isQuarry(goal, thing)) return undefined;
    }
  }
  return isLost ? undefined : xxHash64(key);
}
