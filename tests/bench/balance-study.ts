// Plays a bot's commands again with the whole world in view, to count what the player could not see.

import type { Command } from "../../src/game/command";
import type { Game } from "../../src/game/game";
import { distance } from "../../src/map/geometry";
import { TileType } from "../../src/map/tile";
import { besideDoorway, roomAt } from "../../src/systems/rooms";

export const CARGO = {
  boulder: TileType.Boulder,
  brazier: TileType.Brazier,
  "oil cask": TileType.OilCask,
  "water butt": TileType.WaterButt,
  sluice: TileType.Sluice,
  winch: TileType.Counterweight,
};

export class Study {
  jumps = 0;
  /** Times that a floor with holes over monsters was left for the one below by its stairs. */
  stairs = 0;
  climbs = 0;
  /** Climbs after which something sent down hurt a monster of the fight that was left. */
  paidClimbs = 0;
  kills = 0;
  /** Kills on the player's own turn in a dungeon, and those made from a corridor or beside a doorway. */
  dungeonKills = 0;
  doorwayKills = 0;
  /** Health that monsters lost below a top floor, and the part of it lost as things or the player landed on them. */
  lostBelow = 0;
  lostFromAbove = 0;
  /** By kind: what stood within two tiles of a hole on a floor that was then left downward, and what of it still did. */
  offered: Record<string, number> = {};
  left: Record<string, number> = {};
  /** What was seen to go down, by kind; all monsters are one. */
  sent: Record<string, number> = {};
  /** The damage taken, by seals held and depth ("2:1"), and by cause. */
  damageAt: Record<string, number> = {};
  damageBy: Record<string, number> = {};
}

function add(counts: Record<string, number>, key: string, amount = 1): void {
  counts[key] = (counts[key] ?? 0) + amount;
}

function healthOn(game: Game, zoneId: string, floorIndex: number): Map<number, number> {
  const monsters = game.world.on({ zoneId, floorIndex }).having("monster");
  return new Map(monsters.map(({ id, health }) => [id, health.current]));
}

/** Leaves out those that fell on through the floor, whose health is not lost. */
function lossOn(game: Game, zoneId: string, floorIndex: number, before: Map<number, number>): number {
  const now = new Map([...healthOn(game, zoneId, floorIndex), ...healthOn(game, zoneId, -1)]);
  return [...before].reduce((sum, [id, health]) => sum + Math.max(0, health - (now.get(id) ?? 0)), 0);
}

function cargoOn({ map }: Game["currentZone"]["floors"][number]): [string, { x: number; y: number }][] {
  const holes = map.find(TileType.Hole, TileType.Chain);
  return Object.entries(CARGO).flatMap(([name, type]) =>
    map
      .find(type)
      .filter((tile) => type === TileType.Counterweight || holes.some((hole) => distance(hole, tile) <= 2))
      .map((tile) => [name, tile]),
  );
}

export function study(game: Game, commands: readonly Command[]): Study {
  const found = new Study();
  const cargo = new Map<unknown, ReturnType<typeof cargoOn>>();
  let hasClimbed = false;
  for (const command of commands) {
    const [zone, depth] = [game.currentZone, game.currentFloor];
    const floor = zone.floors[depth];
    const { position, hero } = game.world.on({ zoneId: zone.id, floorIndex: depth }).having("hero")[0];
    const seals = hero.seals.length;
    if (!cargo.has(floor)) cargo.set(floor, cargoOn(floor));
    const here = healthOn(game, zone.id, depth);
    const below = healthOn(game, zone.id, depth + 1);
    // The boss is on its way down, and is a monster of that floor all the same.
    for (const { id, health, monster } of game.world.on({ zoneId: zone.id, floorIndex: -1 }).having("monster"))
      if (monster === game.rules.boss) below.set(id, health.current);
    const { kills } = game.run;
    const result = game.step(command);
    if (!result.ok) throw new Error(`A recorded command was refused: ${result.refusal}.`);

    if (depth > 0) found.lostBelow += lossOn(game, zone.id, depth, here);
    const arrival = result.events.find((event) => event.type === "arrived");
    if (arrival?.zone === zone.id && arrival.depth > depth) {
      const landed = lossOn(game, zone.id, depth + 1, below);
      found.lostBelow += landed;
      found.lostFromAbove += landed;
      if (hasClimbed && landed > 0) found.paidClimbs++;
      if (!hasClimbed) found[arrival.by === "jump" ? "jumps" : "stairs"]++;
      for (const [name, tile] of hasClimbed ? [] : cargo.get(floor)) {
        add(found.offered, name);
        if (floor.map.typeAt(tile) === CARGO[name]) add(found.left, name);
      }
      if (!hasClimbed) cargo.set(floor, []);
    }
    if (arrival) hasClimbed = arrival.by === "climb";
    if (arrival?.by === "climb") found.climbs++;
    if (!arrival && zone.kind !== "overworld") {
      const room = roomAt(floor, position);
      found.dungeonKills += game.run.kills - kills;
      if (!room || besideDoorway(floor.map, room, position)) found.doorwayKills += game.run.kills - kills;
    }
    for (const event of result.events) {
      if (event.type === "fell") add(found.sent, event.who.kind in game.rules.monsters ? "monster" : event.who.kind);
      if (event.type !== "hurt" || event.who.kind !== "player") continue;
      add(found.damageAt, zone.kind === "overworld" ? "road" : `${seals}:${depth}`, event.amount);
      add(found.damageBy, event.cause, event.amount);
    }
  }
  found.kills = game.run.kills;
  return found;
}
