// How far the player is from catching a master in a trap that its phase asks for. The search of a fight sees only a
// few turns ahead, so this is what leads it to the butt, or round the trapdoor. It is in turns, as the crow flies.

import type { LoadId } from "../../content/loads";
import type { Trap } from "../../content/phases";
import { idsOf, type Ruleset } from "../../content/ruleset";
import { SAFE } from "../../content/terrain";
import type { Dweller } from "../../game/across";
import type { Scene } from "../../game/view";
import { directionTo, distance, type Point, pointsOf, same, squareAround, toward } from "../../map/geometry";
import { TileType } from "../../map/tile";
import { isDormant, leftInPhase, phaseOf, phaseRowOf } from "../../systems/boss";
import type { Monster } from "../../systems/components";
import { inArena } from "../../world/zone";
import { frontierOf } from "../routes";

/** For a trap that there is nothing left to make. */
export const OUT_OF_REACH = 18;
/** Roughly what it takes to spring a trap once it has been laid. */
const SPRINGING = 5;
/** Roughly what the blows after a trap add to its damage. */
const FOLLOW_UP = 4;

type Estimate = (scene: Scene, master: Point) => number[];

function tilesOf({ floor }: Scene, ...types: TileType[]): Point[] {
  return floor.map.find(...types).filter((tile) => inArena(floor, tile));
}

/** To stand just clear of a trap, so that the master comes within its reach on getting to the player. */
function luring({ player, floor }: Scene, master: Point, trap: Point, reach: number): number {
  let least = OUT_OF_REACH - 2;
  for (const stand of pointsOf(squareAround(trap, reach + 1))) {
    if (distance(stand, trap) <= reach || !floor.map.is(stand, SAFE) || same(stand, master)) continue;
    const miss = Math.max(0, distance(toward(stand, directionTo(stand, master)), trap) - reach);
    least = Math.min(least, distance(player.position, stand) + 3 * miss + distance(master, trap) / 4);
  }
  return least;
}

function throwing(scene: Scene, master: Point, load: LoadId): number[] {
  const { position, hero } = scene.player;
  const { terrain, thrown } = scene.rules.loads[load];
  const carry = (from: Point): number => Math.max(0, distance(from, master) - thrown.range);
  if (hero.load === load) return [carry(position)];
  const known = tilesOf(scene, terrain);
  if (known.length > 0) return known.map((tile) => distance(position, tile) + carry(tile) + (hero.load ? 2 : 1));
  // There may be one in a part that has yet to be seen.
  const dark = frontierOf(scene.floor.map).filter((tile) => inArena(scene.floor, tile));
  return dark.map((tile) => distance(position, tile) + 2 * SPRINGING);
}

function underCord(load: LoadId, reach: number): Estimate {
  return (scene, master) =>
    scene.rigging.flatMap(({ held, weight, position }) =>
      held === "hung" && weight === load ? luring(scene, master, position, reach) : [],
    );
}

const ESTIMATES: Readonly<Partial<Record<Trap, Estimate>>> = {
  trapdoor(scene, master) {
    const { position, hero } = scene.player;
    const holes = hero.wedges > 0 ? tilesOf(scene, TileType.Hole) : [];
    const laid = tilesOf(scene, TileType.Trapdoor).map((tile) => luring(scene, master, tile, 0));
    return laid.length > 0 ? laid : holes.map((hole) => distance(position, hole) + SPRINGING);
  },
  boulder: underCord("boulder", 1),
  counterweight: underCord("counterweight", 0),
  ram: (scene, master) =>
    tilesOf(scene, TileType.Boulder, TileType.Counterweight).map((weight) => {
      const [across, down] = [Math.abs(weight.x - master.x), Math.abs(weight.y - master.y)];
      const askew = Math.min(across, down, Math.abs(across - down));
      const stand = toward(weight, directionTo(weight, master));
      return distance(scene.player.position, stand) + askew + (distance(stand, master) < 2 ? SPRINGING : 0);
    }),
  slam: ({ monsters, player: { position } }, master) =>
    monsters.flatMap(({ position: missile }) => {
      const away = distance(missile, master);
      if (away === 0) return [];
      return away === 1
        ? distance(position, toward(missile, directionTo(master, missile)))
        : Math.abs(distance(position, master) - 2) + SPRINGING;
    }),
  water: (scene, master) => throwing(scene, master, "water butt"),
  oil(scene, master) {
    const { position } = scene.player;
    const oil = tilesOf(scene, TileType.Oil);
    if (!oil.some((tile) => distance(tile, master) <= 1))
      return throwing(scene, master, "oil cask").map((turns) => turns + SPRINGING);
    // Its fire falls on and beside a player who keeps their distance.
    const fromOil = Math.min(
      ...oil.map(({ x, y }) => Math.abs(Math.abs(x - position.x) + Math.abs(y - position.y) - 1)),
    );
    return [fromOil + Math.max(0, 3 - distance(position, master))];
  },
};

const MADE_WITH: Readonly<Partial<Record<LoadId, Trap>>> = { "water butt": "water", "oil cask": "oil", boulder: "ram" };

/** The damage that a load could do to a master below, in the hands of one who brought it along. */
export function harmInHand({ kind, health, max }: Dweller, load: LoadId, rules: Ruleset): number {
  const trap = MADE_WITH[load];
  return (trap && phaseRowOf({ monster: kind, health: { current: health, max } }, rules)?.traps[trap]) ?? 0;
}

/** The master, if the player is in a fight with it. */
export function masterIn({ monsters, rules }: Scene): Monster | undefined {
  return monsters.find((monster) => rules.monsters[monster.monster].boss && !isDormant(monster, rules));
}

/** A trap that does less than the phase's best counts as that much farther off. */
export function turnsToSnare(scene: Scene, master: Monster): number {
  const traps = phaseRowOf(master, scene.rules)?.traps ?? {};
  const most = Math.max(...Object.values(traps));
  let least = OUT_OF_REACH;
  for (const trap of idsOf(traps)) {
    const turns = Math.min(OUT_OF_REACH, ...(ESTIMATES[trap]?.(scene, master.position) ?? []));
    least = Math.min(least, OUT_OF_REACH - ((OUT_OF_REACH - turns) * (traps[trap] ?? 0)) / most);
  }
  return least;
}

/**
 * The same, but a trap counts for no more than it could still do, and each phase to come as one that is out of reach.
 * Otherwise to spend the last load, or to end a phase, would look like a step backward.
 */
export function snaringLeft(scene: Scene, master: Monster): number {
  const most = Math.max(0, ...Object.values(phaseRowOf(master, scene.rules)?.traps ?? {}));
  const share = Math.min(1, Math.min(leftInPhase(master), most + FOLLOW_UP) / OUT_OF_REACH);
  return turnsToSnare(scene, master) * share + (3 - phaseOf(master)) * OUT_OF_REACH;
}
