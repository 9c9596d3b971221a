import { expect, test } from "bun:test";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ITEM_IDS } from "../../src/content/items";
import { MONSTER_IDS, MONSTERS } from "../../src/content/monsters";
import { RELIC_IDS } from "../../src/content/relics";

const scenarios = readdirSync(import.meta.dir)
  .map((file) => readFileSync(join(import.meta.dir, file), "utf8"))
  .join("\n");

test("each monster, item and relic has scenarios, in a block named by its id", () => {
  const ids = [...MONSTER_IDS, ...ITEM_IDS, ...RELIC_IDS];
  expect(ids.filter((id) => !scenarios.includes(`describe("${id}", () => {\n  test(`))).toEqual([]);
});

test("each of the boss's attacks has a scenario that begins with its id", () => {
  expect(MONSTERS.boss.attacks?.filter(({ id }) => !scenarios.includes(`test("${id}: `))).toEqual([]);
});
