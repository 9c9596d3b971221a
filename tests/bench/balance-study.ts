// Plays a bot's commands again, to count what the tables ask about.

import { isMonsterId } from "../../src/content/monsters";
import type { Command } from "../../src/game/command";
import type { Game } from "../../src/game/game";
import { besideDoorway, roomAt } from "../../src/systems/rooms";

export class Study {
  jumps = 0;
  /** Kills on the player's own turn in a dungeon, and those made from a corridor or beside a doorway. */
  dungeonKills = 0;
  doorwayKills = 0;
  /** Health that monsters were seen to lose, and the part of it lost to a landing or a cord; the same for the master. */
  lost = 0;
  lostFromAbove = 0;
  masterLost = 0;
  masterLostFromAbove = 0;
  /** The damage taken, by zone and by cause, for tuning. */
  damageIn: Record<string, number> = {};
  damageBy: Record<string, number> = {};
}

function add(counts: Record<string, number>, key: string, amount: number): void {
  counts[key] = (counts[key] ?? 0) + amount;
}

export function study(game: Game, commands: readonly Command[]): Study {
  const found = new Study();
  for (const command of commands) {
    const { floor, player, zone, kills, rules } = game.view();
    const result = game.step(command);
    if (!result.ok) throw new Error(`A recorded command was refused: ${result.refusal}.`);
    if (command.type === "jump") found.jumps++;
    if (floor.rooms.length > 0 && !result.events.some(({ type }) => type === "arrived")) {
      const room = roomAt(floor, player.position);
      found.dungeonKills += game.run.kills - kills;
      if (!room || besideDoorway(floor.map, room, player.position)) found.doorwayKills += game.run.kills - kills;
    }
    let isLanding = false;
    for (const event of result.events) {
      if (event.type === "landing" || event.type === "aftermath") isLanding = event.type === "landing";
      if (event.type !== "hurt") continue;
      const { who, amount, cause, attack } = event;
      if (who.kind === "player") {
        add(found.damageIn, zone, amount);
        add(found.damageBy, cause, amount);
      } else if (isMonsterId(who.kind)) {
        const fromAbove = isLanding || attack === "drop" ? amount : 0;
        found.lost += amount;
        found.lostFromAbove += fromAbove;
        if (who.kind === rules.boss) {
          found.masterLost += amount;
          found.masterLostFromAbove += fromAbove;
        }
      }
    }
  }
  return found;
}
