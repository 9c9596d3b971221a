import { distance, neighbours, type Point, same } from "../map/geometry";
import { TileType } from "../map/tile";
import type { Command } from "./command";
import { validTargets } from "./predict";
import type { Scene } from "./view";

/** The slot of the pack that holds the hero's own verb; -1 if it has been put down. */
export function verbSlot({ player, rules }: Scene): number {
  return player.hero.pack.findIndex(({ kind }) => kind === rules.kit.verb);
}

/** The uses of the hero's verb that are worth a thought: at monsters, beside the nearest, at holes and underfoot. */
export function verbChoices(scene: Scene): Command[] {
  const { player, monsters, floor, rules } = scene;
  const slot = verbSlot(scene);
  if (!player.hero.pack[slot]?.count) return [];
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
  return validTargets(scene, rules.kit.verb, tiles).map(({ x, y }) => ({ type: "use", slot, target: { x, y } }));
}
