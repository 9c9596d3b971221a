import { expect, test } from "bun:test";
import { HERO_IDS } from "../../../src/content/heroes";
import { patched, STANDARD_RULES } from "../../../src/content/ruleset";
import { Game } from "../../../src/game/game";
import { rulesFor } from "../../../src/game/rules";
import { generateWorld } from "../../../src/world/generate";
import { zoneOf } from "../../support/world";

test("a world without monsters has the same terrain and items", () => {
  const [full, empty] = [false, true].map((noMonsters) =>
    new Game({ seed: "quiet", noMonsters, start: { zone: "boss", depth: 0 } })
      .snapshot()
      .floors.slice(1)
      .map(({ tiles, entities }) => ({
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
    const floors = ["a", "b", "c"].flatMap((seed) => generateWorld(seed, rules).zones.flatMap(({ floors }) => floors));
    const found = floors.flatMap(({ items }) => items.map(({ kind }) => kind));
    const owned = [rules.kit.weapon, ...rules.kit.gear.filter((id) => rules.gear[id].charges)];
    expect(found.filter((kind) => owned.includes(kind) || rules.gear[kind]?.heroOnly)).toEqual([]);
    return JSON.stringify(floors.map(({ map, monsters }) => [map.tiles.join(), monsters]));
  });
  expect(new Set(layouts).size).toBe(1);
}, 60_000);

test("only the dungeons of the first layer have their draughts several together", () => {
  const game = new Game({ seed: "pairs", start: { zone: "boss", depth: 0 } });
  const counts = game.run.plan.layers.map((layer) => {
    const floors = game.snapshot().floors.filter(({ zone }) => layer.some(({ id }) => id === zone));
    return [
      ...new Set(
        floors.flatMap(({ entities }) => entities.flatMap(({ item }) => (item?.kind === "draught" ? item.count : []))),
      ),
    ];
  });
  expect([counts[0], [...new Set(counts.slice(1).flat())]]).toEqual([[game.rules.numbers.firstDraughts], [1]]);
  expect(game.rules.numbers.firstDraughts).toBeGreaterThan(1);
});

test("where two keep one seal, each world has one of them, and each is in some world", () => {
  const rules = patched(STANDARD_RULES, { monsters: { glazier: { ...STANDARD_RULES.monsters.stoker, glyph: "1" } } });
  const keepers = Array.from({ length: 8 }, (_, seed) =>
    zoneOf(`keepers ${seed}`, "kiln", rules)
      .floors.flatMap(({ monsters }) => monsters.flatMap(({ kind }) => (rules.monsters[kind].keeps ? kind : [])))
      .join(),
  );
  expect(new Set(keepers)).toEqual(new Set(["stoker", "glazier"]));
});
