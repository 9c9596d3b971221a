import { expect, test } from "bun:test";
import { HERO_IDS } from "../../../src/content/heroes";
import { patched, STANDARD_RULES } from "../../../src/content/ruleset";
import { zonesOfKind } from "../../../src/content/zones";
import { Game } from "../../../src/game/game";
import { rulesFor } from "../../../src/game/rules";
import { generateZone } from "../../../src/world/generate";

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

test("every hero gets the same floors, and finds no weapon or tool that it began with, nor another hero's", () => {
  const layouts = HERO_IDS.map((hero) => {
    const rules = rulesFor({ seed: "kits", hero });
    const floors = ["a", "b", "c"].flatMap((seed) =>
      zonesOfKind("minor").flatMap((id) => generateZone(seed, id, rules).floors),
    );
    const found = floors.flatMap(({ items }) => items.map(({ kind }) => kind));
    const owned = [rules.kit.weapon, ...rules.kit.gear.filter((id) => rules.gear[id].charges)];
    expect(found.filter((kind) => owned.includes(kind) || rules.gear[kind]?.heroOnly)).toEqual([]);
    return JSON.stringify(floors.map(({ map, monsters }) => [map.tiles.join(), monsters]));
  });
  expect(new Set(layouts).size).toBe(1);
}, 60_000);

test("a dungeon's danger sets its monsters' health, but not the boss's, and doubles the draughts of the lowest", () => {
  const settled = (tierLead: number) => {
    const options = { seed: "vigour", master: "boss", start: { zone: "boss", depth: 0 } } as const;
    const { floors } = new Game(options, patched(rulesFor(options), { numbers: { tierLead } })).snapshot();
    const things = floors.flatMap(({ entities }) => entities);
    const healthOf = (kind: string) => things.find(({ monster }) => monster === kind)?.health.max;
    return [healthOf("wight"), healthOf("boss"), things.find(({ item }) => item?.kind === "draught")?.item.count];
  };
  expect([0, 2, 3, 4].map(settled)).toEqual([
    [5, 72, 2],
    [7, 72, 1],
    [10, 72, 1],
    [10, 72, 1],
  ]);
});

test("where two keep one seal, each world has one of them, and each is in some world", () => {
  const rules = patched(STANDARD_RULES, { monsters: { glazier: { ...STANDARD_RULES.monsters.stoker, glyph: "1" } } });
  const keepers = Array.from({ length: 8 }, (_, seed) =>
    generateZone(`keepers ${seed}`, "kiln", rules)
      .floors.flatMap(({ monsters }) => monsters.flatMap(({ kind }) => (rules.monsters[kind].keeps ? kind : [])))
      .join(),
  );
  expect(new Set(keepers)).toEqual(new Set(["stoker", "glazier"]));
});
