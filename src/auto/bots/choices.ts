import { GEAR, type GearRow, isAimed, isTool, WEAPONS } from "../../content/items";
import { isLoadId } from "../../content/loads";
import { candidateCommands, type Targeting, verbTargets } from "../../game/candidates";
import type { Command } from "../../game/command";
import type { Scene } from "../../game/view";
import { DIRECTIONS, directionTo, distance, includes, neighbours, type Point, toward } from "../../map/geometry";
import { TileType } from "../../map/tile";
import { healing } from "../../systems/damage";
import { DRAUGHT_HEALS } from "./tastes";

/** How much of the pack is worth thinking about. */
export type Reach = "none" | "tools" | "all";

const NEARLY_DEAD = 6;

/** Which of the pack's uses are worth trying in a fight. */
export function targeting(scene: Scene, reach: Reach): Targeting {
  return (kind) => {
    if (isLoadId(kind)) return targetsFor(scene, scene.rules.loads[kind].thrown);
    if (reach === "none" || (reach === "tools" && !isTool(kind))) return [];
    if (kind === scene.rules.kit.verb) return verbTargets(scene);
    if (isAimed(kind)) return targetsFor(scene, GEAR[kind], kind === "bomb");
    return kind !== "draught" || needsDraught(scene) ? [scene.player.position] : [];
  };
}

/** The commands worth trying in a fight that is not to be left. */
export function choicesIn(scene: Scene, reach: Reach): Command[] {
  return candidateCommands(scene, targeting(scene, reach)).filter(
    (command) => command.type !== "interact" && command.type !== "jump" && bearsOnFight(scene, command),
  );
}

/** Of the ways to rig a floor, only a trapdoor is quick enough for a fight. */
export function bearsOnFight({ floor, player }: Scene, command: Command): boolean {
  if (command.type !== "wedge") return command.type !== "hang";
  return floor.map.typeAt(toward(player.position, command.direction)) === TileType.Hole;
}

/** It does nothing by itself, so a search has to follow it for a turn before judging it. */
export function isSetUp({ type }: Command): boolean {
  return type === "lift" || type === "wedge";
}

/** The commands that settle something: enough for the last turn of a search, where a mere step only puts things off. */
export function blowsIn(scene: Scene): Command[] {
  const { player, monsters, bombs } = scene;
  const { position, hero } = player;
  const marked = bombs.length > 0 || monsters.some(({ windUp }) => windUp && includes(windUp.tiles, position));
  const choices = choicesIn(scene, "none").filter((choice) => !isSetUp(choice));
  if (marked || WEAPONS[hero.weapon].shape === "pass") return choices;
  const bearings = monsters.map((monster) => directionTo(position, monster.position));
  return choices.filter((choice) => choice.type !== "move" || bearings.includes(choice.direction));
}

function needsDraught({ player: { health, hero }, rules }: Scene): boolean {
  return health.current <= NEARLY_DEAD || health.max - health.current >= healing(hero, DRAUGHT_HEALS, rules);
}

function targetsFor(
  { player: { position }, monsters }: Scene,
  { range, aim, form }: Pick<GearRow, "range" | "aim" | "form">,
  bursts: boolean = false,
): Point[] {
  if (aim === "footing") {
    const pressed = monsters.some((monster) => distance(monster.position, position) === 1);
    return pressed ? DIRECTIONS.map((direction) => toward(position, direction, 3)) : [];
  }
  const marks = monsters.map((monster) => monster.position).filter((at) => distance(at, position) <= range + 1);
  if (form !== "burst" && form !== "cross" && !bursts) return marks.filter((at) => distance(at, position) <= range);
  // Past a monster that is close, so that the player stays out of it; short of one that is coming.
  const shifted = marks.flatMap((at) =>
    neighbours(at, [distance(at, position) < 3 ? directionTo(position, at) : directionTo(at, position)]),
  );
  return [...marks, ...shifted];
}
