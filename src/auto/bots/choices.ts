import { GEAR, type GearId, isAimed, isTool, WEAPONS } from "../../content/items";
import { TERRAIN } from "../../content/terrain";
import type { Command } from "../../game/command";
import { verbChoices } from "../../game/verbs";
import type { Scene } from "../../game/view";
import { DIRECTIONS, directionTo, distance, includes, neighbours, type Point, same, toward } from "../../map/geometry";
import { TileType, WALKABLE } from "../../map/tile";
import { WAIT } from "./bot";
import { DRAUGHT_HEALS, healing } from "./tastes";

/** How much of the pack is worth thinking about. */
export type Reach = "none" | "tools" | "all";

const NEARLY_DEAD = 6;

/** The commands worth trying here. The rules will refuse some. */
export function choicesIn(scene: Scene, reach: Reach): Command[] {
  const { player, monsters, bombs, floor } = scene;
  const choices: Command[] = [WAIT];
  for (const direction of DIRECTIONS) {
    const tile = toward(player.position, direction);
    const type = floor.map.typeAt(tile);
    const monster = monsters.find((each) => same(each.position, tile));
    if (monster || WALKABLE[type] || type === TileType.BoltedGate || player.hero.weapon === "spear")
      choices.push({ type: "move", direction });
    const shoveable = monster
      ? !monster.conditions.braced
      : type === TileType.Boulder ||
        type === TileType.Sluice ||
        TERRAIN[type].onTopple ||
        bombs.some((bomb) => same(bomb.position, tile));
    if (shoveable) choices.push({ type: "shove", direction });
  }
  if (reach === "none") return choices;
  player.hero.pack.forEach(({ kind, count }, slot) => {
    if (count === 0 || (reach === "tools" && !isTool(kind))) return;
    if (kind === scene.rules.kit.verb) choices.push(...verbChoices(scene));
    else if (isAimed(kind)) for (const target of targetsFor(scene, kind)) choices.push({ type: "use", slot, target });
    else if (kind !== "draught" || needsDraught(scene)) choices.push({ type: "use", slot });
  });
  return choices;
}

/** The commands that settle something: enough for the last turn of a search, where a mere step only puts things off. */
export function blowsIn(scene: Scene): Command[] {
  const { player, monsters, bombs } = scene;
  const { position, hero } = player;
  const marked = bombs.length > 0 || monsters.some(({ windUp }) => windUp && includes(windUp.tiles, position));
  const choices = choicesIn(scene, "none");
  if (marked || WEAPONS[hero.weapon].shape === "pass") return choices;
  const bearings = monsters.map((monster) => directionTo(position, monster.position));
  return choices.filter((choice) => choice.type !== "move" || bearings.includes(choice.direction));
}

function needsDraught({ player: { health, hero } }: Scene): boolean {
  return health.current <= NEARLY_DEAD || health.max - health.current >= healing(hero, DRAUGHT_HEALS);
}

function targetsFor({ player: { position }, monsters }: Scene, kind: GearId): Point[] {
  const { range, aim, form } = GEAR[kind];
  if (aim === "footing") {
    const pressed = monsters.some((monster) => distance(monster.position, position) === 1);
    return pressed ? DIRECTIONS.map((direction) => toward(position, direction, 3)) : [];
  }
  const marks = monsters.map((monster) => monster.position).filter((at) => distance(at, position) <= range + 1);
  if (form !== "burst" && kind !== "bomb") return marks.filter((at) => distance(at, position) <= range);
  // Past a monster that is close, so that the player stays out of it; short of one that is coming.
  const shifted = marks.flatMap((at) =>
    neighbours(at, [distance(at, position) < 3 ? directionTo(position, at) : directionTo(at, position)]),
  );
  return [...marks, ...shifted];
}
