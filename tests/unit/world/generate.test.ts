import { expect, test } from "bun:test";
import { ZONE_IDS } from "../../../src/content/zones";
import { Game } from "../../../src/game/game";
import { digDungeonFloor } from "../../../src/world/dungeon";
import { generateZone } from "../../../src/world/generate";
import { planZone } from "../../../src/world/plan";

test("a floor is the same dug alone, with its zone, or after other zones", () => {
  const alone = digDungeonFloor({ seed: "apart", zone: "barrow", depth: 1, plan: planZone("apart", "barrow") });
  for (const id of ZONE_IDS) generateZone("apart", id);
  const together = generateZone("apart", "barrow").floors[1];
  expect([together?.map.tiles, together?.monsters, together?.items]).toEqual([
    alone.map.tiles,
    alone.monsters,
    alone.items,
  ]);
}, 60_000);

test("a world without monsters has the same terrain and items", () => {
  const [full, empty] = [false, true].map((noMonsters) =>
    new Game({ seed: "quiet", noMonsters, start: { zone: "boss", depth: 0 } })
      .snapshot()
      .floors.map(({ tiles, entities }) => ({
        tiles,
        items: entities.flatMap(({ item, position }) => (item ? { item, position } : [])),
        hasMonsters: entities.some((thing) => thing.monster),
      })),
  );
  expect(full?.every((floor) => floor.hasMonsters)).toBe(true);
  expect(empty).toEqual(full?.map((floor) => ({ ...floor, hasMonsters: false })));
}, 60_000);
