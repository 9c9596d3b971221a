import { type GearId, type GearRow, isAimed } from "../content/items";
import { isLoadId, type LoadId, loadOn } from "../content/loads";
import {
  DIRECTIONS,
  distance,
  neighbours,
  type Point,
  pointsOf,
  same,
  squareAround,
  thingAt,
  toward,
} from "../map/geometry";
import { HOLES, TileType, WALKABLE } from "../map/tile";
import { isShovable } from "../systems/shove";
import type { Command } from "./command";
import { validTargets } from "./predict";
import type { Scene } from "./view";

/** A scene will do, and so will a whole floor for a search that knows it. */
type Surroundings = Pick<Scene, "rules" | "floor" | "player" | "monsters" | "items" | "bombs" | "rigging">;

/** The tiles at which to try an item, or to throw a load. For one that is not aimed, any tile means yes. */
export type Targeting = (kind: GearId | LoadId) => readonly Point[];

function everyTarget({ rules, floor, player, monsters }: Surroundings): Targeting {
  return (kind) => {
    const { aim, range }: Pick<GearRow, "aim" | "range"> = isLoadId(kind) ? rules.loads[kind].thrown : rules.gear[kind];
    if (aim === "creature") return monsters.map(({ position }) => position);
    return pointsOf(squareAround(player.position, range)).filter((tile) => floor.map.typeAt(tile) > TileType.Wall);
  };
}

/**
 * Every command that the rules might allow here, the plainest first, but for claiming a relic and putting gear down.
 * Every search and bot chooses from these. The rules will refuse some.
 */
export function candidateCommands(here: Surroundings, targetsOf: Targeting = everyTarget(here)): Command[] {
  const { rules, floor, player, monsters, items, bombs, rigging } = here;
  const { load, wedges } = player.hero;
  const reaches = rules.weapons[player.hero.weapon].shape === "reach";
  const commands: Command[] = [{ type: "wait" }, { type: "interact" }];
  for (const direction of DIRECTIONS) {
    const tile = toward(player.position, direction);
    const type = floor.map.typeAt(tile);
    if (type === TileType.Wall) continue;
    const monster = thingAt(monsters, tile);
    if (monster || WALKABLE[type] || type === TileType.BoltedGate || reaches)
      commands.push({ type: "move", direction });
    if (HOLES[type]) commands.push({ type: "jump", direction });
    const isTipped = floor.map.is(toward(tile, direction), HOLES) && thingAt(items, tile);
    if (monster ? !monster.conditions.braced : isShovable(rules, type) || isTipped || thingAt(bombs, tile))
      commands.push({ type: "shove", direction });
    if (monster) continue;
    const isOpen = HOLES[type] || WALKABLE[type];
    if (load ? isOpen : loadOn(type)) commands.push({ type: load ? "put" : "lift", direction });
    if (load && wedges > 0 && HOLES[type]) commands.push({ type: "hang", direction });
    if (wedges > 0 ? isOpen : type === TileType.Trapdoor) commands.push({ type: "wedge", direction });
  }
  for (const { held, position } of rigging) if (held === "hung") commands.push({ type: "pull", target: position });
  if (load) for (const { x, y } of targetsOf(load)) commands.push({ type: "throw", target: { x, y } });
  for (const [slot, { kind, count }] of player.hero.pack.entries()) {
    const targets = count > 0 && !(load && isAimed(kind)) ? targetsOf(kind) : [];
    if (isAimed(kind)) for (const { x, y } of targets) commands.push({ type: "use", slot, target: { x, y } });
    else if (targets.length > 0) commands.push({ type: "use", slot });
  }
  return commands;
}

/** The slot of the pack that holds the hero's own verb; -1 if it has been put down. */
export function verbSlot({ player, rules }: Scene): number {
  return player.hero.pack.findIndex(({ kind }) => kind === rules.kit.verb);
}

/** Where the hero's verb is worth a thought: at monsters, beside the nearest, at holes and underfoot. */
export function verbTargets(scene: Scene): Point[] {
  const { player, monsters, floor, rules } = scene;
  const { range } = rules.gear[rules.kit.verb];
  const foes = monsters
    .map(({ position }) => position)
    .sort((a, b) => distance(a, player.position) - distance(b, player.position));
  const between = foes
    .slice(0, 1)
    .flatMap((foe) =>
      neighbours(foe).filter((tile) => distance(tile, player.position) < distance(foe, player.position)),
    );
  const holes = floor.map.find(TileType.Hole, TileType.Chain);
  const tiles: Point[] = [...foes, ...between, ...holes, player.position].filter(
    (tile, index, all) =>
      distance(tile, player.position) <= range && all.findIndex((other) => same(other, tile)) === index,
  );
  return validTargets(scene, rules.kit.verb, tiles);
}
