import { HERO_IDS } from "../../src/content/heroes";
import { GEAR, GEAR_IDS, WEAPON_IDS } from "../../src/content/items";
import { MONSTER_IDS, MONSTERS } from "../../src/content/monsters";
import { RELIC_IDS } from "../../src/content/relics";
import { SAFE_GROUND } from "../../src/content/terrain";
import { WORLD_ZONES } from "../../src/content/zones";
import { candidateCommands } from "../../src/game/candidates";
import type { Command } from "../../src/game/command";
import { Game } from "../../src/game/game";
import { validTargets } from "../../src/game/predict";
import { rulesFor } from "../../src/game/rules";
import type { PlayerView } from "../../src/game/view";
import { INTERIOR } from "../../src/map/cells";
import {
  contains,
  DIRECTIONS,
  directionTo,
  distance,
  pointsOf,
  squareAround,
  thingAt,
  toward,
} from "../../src/map/geometry";
import { TileType } from "../../src/map/tile";
import { Stream } from "../../src/random/stream";
import { runArena } from "../../src/systems/boss";
import { isPlayer } from "../../src/systems/components";
import { runFog } from "../../src/systems/fog";
import { spawnMonster } from "../../src/systems/spawn";
import { Stage } from "../../src/systems/stage";
import { planRun } from "../../src/world/plan";

/** Enough to outlast a long brawl. */
const HEALTH = 300;
const FIGHTS_A_WORLD = 10;
const STRANGERS = MONSTER_IDS.filter((id) => !MONSTERS[id].boss && !MONSTERS[id].keeps);

function equip(player, stream: Stream, count: number): void {
  player.health = { current: HEALTH, max: HEALTH };
  player.hero = {
    ...player.hero,
    weapon: stream.pick(WEAPON_IDS),
    pack: stream
      .shuffled(GEAR_IDS)
      .slice(0, 5)
      .map((kind) => ({ kind, count })),
    relics: stream.shuffled(RELIC_IDS).slice(0, stream.between(0, 8)),
    seals: [],
  };
}

/**
 * Digging takes longer than a fight, so seeds that count up share a world, ten at a time: a game keeps the last one that
 * it dug. The world is settled under one cast, and each fight then has a hero and a rung of its own.
 */
function worldFor(seed: string) {
  const world = seed.replace(/\d+$/, (number) => `${Math.floor(Number(number) / FIGHTS_A_WORLD)}`);
  const rules = rulesFor({ seed: world, difficulty: new Stream(world, "rung").between(1, 10) });
  const plans = planRun(world, rules).layers.flat();
  return {
    floorsOf: (zone) => plans.find(({ id }) => id === zone)?.rooms.length ?? 1,
    enter(start, stream: Stream): Game {
      const run = new Game({ seed: world, wizard: true, start }, rules).snapshot();
      const options = { ...run.options, hero: stream.pick(HERO_IDS), difficulty: stream.between(1, 10) };
      return new Game({ ...run, options });
    },
  };
}

/** A real floor of any zone, with the player well stocked and set down by a fight, to which strangers are added. */
export function brawl(seed: string): Game {
  const stream = new Stream(seed, "brawl");
  const zone = stream.pick(WORLD_ZONES);
  const world = worldFor(seed);
  const depth = stream.between(0, world.floorsOf(zone) - 1);
  const game = world.enter({ zone, depth }, stream);
  const floor = game.currentZone.floors[depth];
  const entities = game.world.on({ zoneId: zone, floorIndex: depth });
  const player = entities.all().find(isPlayer);
  if (!floor || !player) throw new Error("The game has no player.");

  const setting = { rules: game.rules, zone, floor, hasBelow: false, entities, player, sendDown: () => {} };
  const stage = new Stage(setting);
  const outsideArena = (x: number) => x < (floor.arena?.door.x ?? Number.POSITIVE_INFINITY);
  const centre = stream.pick([...stage.monsters().map((each) => each.position), floor.stairsDown ?? floor.entry]);
  const spots = stream
    .shuffled(pointsOf(INTERIOR))
    .filter((tile) => floor.map.is(tile, SAFE_GROUND) && !stage.bodyAt(tile) && outsideArena(tile.x))
    .sort((a, b) => Math.max(4, distance(a, centre)) - Math.max(4, distance(b, centre)));
  player.position = spots.shift() ?? player.position;
  for (const spot of spots.slice(0, stream.between(0, 6))) {
    spawnMonster(entities, stream.pick(STRANGERS), spot, stream.chance(0.8), game.rules);
  }
  equip(player, stream, 5);
  runFog(new Stage(setting));
  return new Game(game.snapshot());
}

/** A brawl in the room of a keeper or a master, with tools enough to wreck it. */
export function showdown(seed: string): Game {
  const stream = new Stream(seed, "showdown");
  const zone = stream.pick(["barrow", "warren", "cistern", "kiln", "quarry", "boss", "boss", "boss"] as const);
  const world = worldFor(seed);
  const isChief = ({ monster }) => monster && (MONSTERS[monster].boss || MONSTERS[monster].keeps);
  const lair = world
    .enter({ zone, depth: 0 }, stream)
    .snapshot()
    .floors.find(({ zone: id, entities }) => id === zone && entities.some(isChief));
  const game = world.enter({ zone, depth: lair.depth }, stream);
  const floor = game.currentZone.floors[lair.depth];
  const entities = game.world.on({ zoneId: zone, floorIndex: lair.depth });
  const [chief, player] = [entities.all().find(isChief), entities.all().find(isPlayer)];
  const room = floor.rooms.find((each) => contains(each, chief.position));
  const spots = stream
    .shuffled(pointsOf(room))
    .filter((tile) => floor.map.is(tile, SAFE_GROUND) && !thingAt(entities.all(), tile));
  player.position = spots.pop();
  for (const spot of spots.slice(0, stream.between(0, 5)))
    spawnMonster(entities, stream.pick(STRANGERS), spot, true, game.rules);
  equip(player, stream, 20);
  // Near the end of a phase, so that the floor is soon broken.
  if (MONSTERS[chief.monster].boss)
    chief.health = { ...chief.health, current: Math.ceil((2 * chief.health.max) / 3) + 4 };
  const stage = new Stage({ rules: game.rules, zone, floor, hasBelow: false, entities, player, sendDown: () => {} });
  runArena(stage);
  runFog(stage);
  return new Game(game.snapshot());
}

/** Any command, sensible or not, with a leaning toward those that make something happen. */
export function randomCommand(view: PlayerView, stream: Stream): Command {
  // By sort first, so that a sort with few candidates, such as any new one, is played as often as the rest.
  if (stream.chance(0.2))
    return stream.pick(stream.pick([...Map.groupBy(candidateCommands(view), ({ type }) => type).values()]));
  const { position, hero } = view.player;
  const direction = stream.pick(DIRECTIONS);
  const foe = view.monsters.length > 0 ? stream.pick(view.monsters).position : undefined;
  const slot = stream.between(0, hero.pack.length);
  const roll = stream.between(0, 99);
  // Holes are what there is to break, so one that is near gets things thrown down it, and is jumped into.
  const hole = view.map.find(TileType.Hole, TileType.Chain).find((tile) => distance(tile, position) <= 3);
  if (hole && stream.chance(0.15)) {
    const isJump = distance(hole, position) === 1 && stream.chance(0.4);
    return isJump ? { type: "jump", direction: directionTo(position, hole) } : { type: "use", slot, target: hole };
  }
  if (roll < 20) return { type: "wait" };
  if (roll < 32) return { type: "shove", direction: foe && roll < 27 ? directionTo(position, foe) : direction };
  if (roll < 44) {
    const kind = hero.pack[slot]?.kind;
    const targets = kind ? validTargets(view, kind, pointsOf(squareAround(position, GEAR[kind].range))) : [];
    const target = foe && roll < 38 ? foe : stream.pick([...targets, toward(position, direction, 30)]);
    return { type: "use", slot, target };
  }
  if (roll < 45) return { type: "drop", slot };
  if (roll < 47) return { type: "jump", direction };
  if (roll < 48) return { type: "claim", relic: stream.pick([...view.offer, "horn"]) };
  if (roll < 56) return { type: "interact" };
  const [way] = view.map.find(
    TileType.StairsDown,
    TileType.Altar,
    TileType.Threshold,
    TileType.ChainFoot,
    TileType.StairsUp,
  );
  const goal = foe ?? way;
  if (roll < 80 && goal) {
    return distance(position, goal) === 0
      ? { type: "interact" }
      : { type: "move", direction: directionTo(position, goal) };
  }
  return { type: "move", direction };
}
