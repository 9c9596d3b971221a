import { expect, test } from "bun:test";
import { CONDITIONS, type Effect } from "../../../src/content/effects";
import { GEAR, ITEM_IDS } from "../../../src/content/items";
import { isMonsterId, MONSTER_IDS, MONSTERS } from "../../../src/content/monsters";
import { RELIC_IDS, RELICS } from "../../../src/content/relics";
import { BLAST, FALLING_BOULDER } from "../../../src/content/rules";
import { TERRAIN } from "../../../src/content/terrain";
import { ZONES, zonesOfKind } from "../../../src/content/zones";
import { TILE_TYPES, TileType } from "../../../src/map/tile";
import { HAZARDS } from "../../../src/systems/components";

const monsters = Object.values(MONSTERS);
const zones = Object.values(ZONES);
const repeats = (names: readonly string[]) => names.filter((name, index) => names.indexOf(name) !== index);
const summoned = monsters
  .flatMap(({ attacks = [], onDeath }) => [...attacks, ...(onDeath ? [onDeath] : [])])
  .flatMap(({ effects }) => effects.flatMap((effect) => (effect.do === "summon" ? effect.kind : [])));

test("tile types keep their numbers, which saves store", () => {
  const pinned = `Unknown Wall Floor Door OpenDoor StairsDown StairsUp Exit Entrance Gate Trail Sign Altar ClaimedAltar
    DarkAltar Shrine Counterweight Portcullis Hole Pit Cracked Water Oil Fire Ash Grass Trampled Spikes Web Gas Pillar Brazier
    Boulder Rubble LooseWall Tree Crag Lake Road Threshold`.split(/\s+/);
  expect(pinned.map((_, number) => TileType[number])).toEqual(pinned);
  expect(TILE_TYPES).toEqual(TILE_TYPES.map((_, index) => index));
});

test("no monster looks like the player or like terrain", () => {
  const glyphs = ["@", ...monsters.map((row) => row.glyph)];
  expect(glyphs.lastIndexOf("@")).toBe(0);
  const ascii = Object.values(TERRAIN).map((row) => row.ascii);
  expect(glyphs.filter((glyph) => ascii.includes(glyph))).toEqual([]);
  expect([...glyphs, ...ascii].filter((glyph) => !/^[ -~]$/.test(glyph))).toEqual([]);
});

test("in ASCII a hazard never looks like anything else", () => {
  const shared = repeats(Object.values(TERRAIN).map((row) => row.ascii));
  expect(Object.values(TERRAIN).filter((row) => row.hazard && shared.includes(row.ascii))).toEqual([]);
});

test("ids that events name side by side are distinct", () => {
  expect(repeats([...MONSTER_IDS, ...ITEM_IDS, ...RELIC_IDS, "player", "boulder", "counterweight"])).toEqual([]);
  expect(repeats([...MONSTER_IDS, ...HAZARDS])).toEqual([]);
  expect(monsters.flatMap(({ attacks = [] }) => repeats(["bite", "step", ...attacks.map(({ id }) => id)]))).toEqual([]);
});

test("what is summoned exists", () => {
  expect(summoned.filter((kind) => !isMonsterId(kind))).toEqual([]);
});

test.each(["boss", "moulder"])("each seal takes something from the %s, and each phase asks for another trap", (id) => {
  const { attacks = [], quirks = [], armour, guard } = MONSTERS[id];
  const sealed = new Set([...attacks, ...quirks, armour].flatMap((each) => each?.sealedBy ?? []));
  expect([...sealed].sort()).toEqual(zonesOfKind("minor").sort());
  expect(new Set(attacks.flatMap((attack) => attack.phase ?? []))).toEqual(new Set([1, 2, 3]));
  expect(new Set(guard.phases.map(({ traps }) => Object.keys(traps)[0])).size).toBe(3);
});

test("every monster can be met", () => {
  const met = zones.flatMap((zone) => Object.keys(zone.dwellers));
  const masters = MONSTER_IDS.filter((id) => MONSTERS[id].boss || MONSTERS[id].keeps);
  expect(MONSTER_IDS.filter((id) => ![...met, ...summoned, ...masters].includes(id))).toEqual([]);
});

test("a description gives the numbers of its own row", () => {
  const numbersOf = (effects: readonly Effect[] = []) =>
    effects.flatMap((effect) => ("amount" in effect ? effect.amount : "turns" in effect ? effect.turns : []));
  const claims = [
    ...Object.values(RELICS).map(({ about, amount }) => ({ about, numbers: amount ? [amount] : [] })),
    ...Object.values(TERRAIN).map(({ about, onEnter }) => ({ about, numbers: numbersOf(onEnter) })),
    ...Object.values(CONDITIONS).map((row) => ({ about: row.about, numbers: "damage" in row ? [row.damage] : [] })),
    ...(["sling", "draught", "heartroot", "stoneskin", "thunderclap", "javelin", "poppy"] as const).map((id) => ({
      about: GEAR[id].about,
      numbers: numbersOf(GEAR[id].effects),
    })),
    { about: GEAR.bomb.about, numbers: numbersOf(BLAST.effects) },
    { about: TERRAIN[TileType.Boulder].about, numbers: numbersOf(FALLING_BOULDER.effects) },
    { about: TERRAIN[TileType.LooseWall].about, numbers: numbersOf(TERRAIN[TileType.LooseWall].onTopple) },
  ];
  expect(
    claims.filter(({ about, numbers }) => !numbers.every((each) => new RegExp(`\\b${each}\\b`).test(about))),
  ).toEqual([]);
});
