import { expect, test } from "bun:test";
import { MONSTER_SIGNS, terrainSign } from "../../../src/content/notation";
import { TERRAIN } from "../../../src/content/terrain";
import { TILE_TYPES, TileType } from "../../../src/map/tile";
import { meaningOf } from "../../../src/world/drawing";
import { readDrawing } from "../../support/drawing";

test("a little map gives its terrain, and who and what stands on it", () => {
  const { map, ...drawn } = readDrawing("\r\n  #@e*#\r\n\t#*Ω.#\r\n", { under: { e: "~" } }, ["rope"]);
  expect(drawn).toEqual({
    width: 5,
    height: 2,
    player: { x: 1, y: 0 },
    monsters: [{ kind: "eel", x: 2, y: 0 }],
    items: [
      { kind: "rope", x: 3, y: 0 },
      { kind: "draught", x: 1, y: 1 },
    ],
  });
  expect([map.find(TileType.Water), map.find(TileType.Gate)]).toEqual([[{ x: 2, y: 0 }], [{ x: 2, y: 1 }]]);
});

test("a drawing's own signs name any monster or terrain, and overrule the usual ones", () => {
  const key = { legend: { 1: "eel", r: "bull", é: TileType.Water }, under: { 1: "é" } };
  const { map, monsters } = readDrawing("#1ré#", key);
  expect(monsters.map(({ kind }) => kind)).toEqual(["eel", "bull"]);
  expect(map.find(TileType.Water).map(({ x }) => x)).toEqual([1, 3]);
});

test("each usual sign means one thing, and only harmless terrain shares an ASCII one", () => {
  const drawn = TILE_TYPES.filter((type) => type !== TileType.Unknown);
  expect(drawn.map((type) => meaningOf(terrainSign(type, "own")))).toEqual(drawn);
  expect(Object.values(MONSTER_SIGNS).map((sign) => meaningOf(sign))).toEqual(Object.keys(MONSTER_SIGNS));
  const shadowed = drawn.filter((type) => meaningOf(terrainSign(type)) !== type);
  expect(shadowed.filter((type) => TERRAIN[type].hazard || typeof meaningOf(terrainSign(type)) !== "number")).toEqual(
    [],
  );
});

test("the signs that players' files were written in keep their meanings", () => {
  const read = (signs: string) => [...signs].map((sign) => TileType[meaningOf(sign)] ?? meaningOf(sign)).join(" ");
  expect(read("#.+'><{$OU:~=&`\",^%8|Y0;XTW96IEL47Cc3n")).toBe(
    "Wall Floor Door OpenDoor StairsDown StairsUp Exit Shrine Hole Pit Cracked Water Oil Fire Ash Grass Trampled " +
      "Spikes Web Gas Pillar Brazier Boulder Rubble LooseWall Tree Lake Chain ChainFoot Prop Bars BoltedGate Plate " +
      "Sluice OilCask WaterButt Smoke Burrow",
  );
  expect(read("KDQZPkxVelJrjBaSAbvsRmopGtNhzuiHwdqfMg")).toBe(
    "sexton brock naiad stoker mason skeleton bones wight eel leech ooze rat jackal bull archer shieldbearer angler " +
      "bomber bat spider ringer mender bloat sapper golem thief brute hound salamander slug imp heaver borer adder " +
      "urchin toad broodmother casting",
  );
});

test.each([
  ["###\n#.é", 'Nothing is drawn as "é", in row 2, column 3 of the map.'],
  ["# #", 'Nothing is drawn as " ", in row 1, column 2 of the map.'],
  ["#\u001b#", 'Nothing is drawn as "\\u001b", in row 1, column 2 of the map.'],
  ["#".repeat(57), "The map is 57x1, and a floor is at most 56x18."],
  ["#\n".repeat(19), "The map is 1x19, and a floor is at most 56x18."],
])("%j is refused with its cause", (picture, message) => {
  expect(() => readDrawing(picture)).toThrow(message);
});
