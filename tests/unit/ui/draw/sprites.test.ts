import { expect, test } from "bun:test";
import { differenceCiede2000, wcagContrast } from "culori";
import { HERO_IDS } from "../../../../src/content/heroes";
import { ITEM_IDS } from "../../../../src/content/items";
import { LOAD_TERRAINS } from "../../../../src/content/loads";
import { MONSTER_IDS } from "../../../../src/content/monsters";
import { RELIC_IDS } from "../../../../src/content/relics";
import { TERRAIN } from "../../../../src/content/terrain";
import { ZONE_IDS, zonesOfKind } from "../../../../src/content/zones";
import { TILE_TYPES, TILES, TileType } from "../../../../src/map/tile";
import { WEIGHTS } from "../../../../src/systems/components";
import { channelsOf } from "../../../../src/terminal/colour";
import { REMEMBERED } from "../../../../src/ui/map/tileset";
import { TILE_SIZES } from "../../../../src/ui/sprites/camera";
import { relicSprite, STRANGER, spriteOf, terrainSprite } from "../../../../src/ui/sprites/catalogue";
import { Ground } from "../../../../src/ui/sprites/ground";
import { PAINTS } from "../../../../src/ui/sprites/paints";
import { SIGNALS } from "../../../../src/ui/sprites/signals";
import { resized } from "../../../../src/ui/sprites/sprite";
import { stoneOf } from "../../../../src/ui/sprites/stones";

const CREATURES = [
  ...HERO_IDS.map((id) => [id, spriteOf("player", id)]),
  ...MONSTER_IDS.map((id) => [id, spriteOf(id, "warden")]),
];
const ITEMS = [...ITEM_IDS.map((id) => [id, spriteOf(id, "warden")]), ...RELIC_IDS.map((id) => [id, relicSprite(id)])];
const TYPES = TILE_TYPES.filter((type) => type !== TileType.Unknown);
const PAINTED = [TileType.Wall, TileType.Crag, TileType.Floor, TileType.Hole];
/** No lamp and all of it, by itself and under the most of firelight, an altar's, a hole's and all three. */
const LIGHTS = [0, 5].flatMap((lamp) => [0, 0o750, 0o537, 0o044, 0o777].map((glow) => (lamp << 9) | glow));
const DEPTHS = [
  ["24-bit", 0],
  ["256", 1],
];

function srgb(colour: number) {
  const [r, g, b] = channelsOf(colour).map((channel) => channel / 255);
  return { mode: "rgb", r, g, b };
}
const contrast = (a: number, b: number) => wcagContrast(srgb(a), srgb(b));
const shareOf = (some, holds) => some.filter(holds).length / some.length;

function floorsIn(depth: number, zones = ZONE_IDS, lights = LIGHTS): number[] {
  const floors = zones.flatMap((zone) => {
    const ground = new Ground(zone, 8, depth === 1);
    return lights.map((light) => ground.tile(TileType.Floor, 0, light)[27]);
  });
  return [...new Set(floors)];
}

test("every hero, monster, item, relic, falling thing and terrain has a sprite: draw one in src/ui/sprites/art/", () => {
  const falling = [...WEIGHTS, "lit bomb"].map((kind) => [kind, spriteOf(kind, "warden")]);
  const terrain = TYPES.filter((type) => !PAINTED.includes(type)).map((type) => [TileType[type], terrainSprite(type)]);
  const all = [...CREATURES, ...ITEMS, ...falling, ...terrain];
  expect(all.filter(([, sprite]) => !sprite || sprite === STRANGER).map(([id]) => id)).toEqual([]);
  const isWellMade = (sprite) =>
    sprite.length === 8 &&
    sprite.every((row) => row.length === 8 && [...row].every((c) => PAINTS[c] || /[.1-8]/.test(c)));
  expect(all.filter(([, sprite]) => !isWellMade(sprite)).map(([id]) => id)).toEqual([]);
});

test.each([...TILE_SIZES])("at size %d no two creatures have one outline, and no two tiles one picture", (size) => {
  const twins = (named) =>
    [...Map.groupBy(named, ([, key]) => key).values()]
      .filter(({ length }) => length > 1)
      .map((same) => same.map(([id]) => id));
  // A shadow from below is all outline.
  expect(
    twins(
      CREATURES.map(([id, sprite]) => [
        id,
        resized(sprite, size)
          .join()
          .replace(/[^.k,]/g, "#"),
      ]),
    ),
  ).toEqual([]);
  expect(twins(ITEMS.map(([id, sprite]) => [id, resized(sprite, size).join()]))).toEqual([]);
  const ground = new Ground("barrow", size, false);
  const tiles = TYPES.filter((type) => type !== TileType.Crag).map((type) => [type, ground.tile(type, 0, 0).join()]);
  expect(twins(tiles)).toEqual([]);
  for (const [, sprite] of CREATURES)
    expect(resized(sprite, size).map(({ length }) => length)).toEqual(Array(size).fill(size));
});

test("each dungeon has its own stone and light", () => {
  const stones = [...zonesOfKind("minor"), ...zonesOfKind("boss")].map(stoneOf);
  for (const part of [({ art }) => art.face, ({ paints }) => paints, ({ ambient }) => ambient])
    expect(new Set(stones.map((stone) => JSON.stringify(part(stone)))).size).toBe(stones.length);
});

test.each(DEPTHS)(
  "%s: most of each creature has 4.5:1, and of each item 3:1, on any floor, mark or aim",
  (_, depth) => {
    const grounds = [...floorsIn(depth), ...["markUnder", "aimed"].map((name) => SIGNALS[name][depth])];
    const isFaint =
      (least: number) =>
      ([, sprite]) => {
        const colours = [...sprite.join("").replace(/[.k]/g, "")].map((letter) => PAINTS[letter][depth]);
        return grounds.some((ground) => shareOf(colours, (colour) => contrast(colour, ground) >= least) < 0.6);
      };
    expect([...CREATURES.filter(isFaint(4.5)), ...ITEMS.filter(isFaint(3))].map(([id]) => id)).toEqual([]);
  },
);

test.each(DEPTHS)("%s: shadows, the rim of a mark and the cursor have 3:1 on any floor", (_, depth) => {
  for (const name of ["shadow", "below", "mark", "aim", "white"])
    expect([name, floorsIn(depth).filter((floor) => contrast(SIGNALS[name][depth], floor) < 3)]).toEqual([name, []]);
  expect(contrast(PAINTS.w[depth], SIGNALS.markEmpty[depth])).toBeGreaterThan(4.5);
});

test.each(DEPTHS)(
  "%s: a part of each way, hazard and load has 3:1, and the first two keep it in memory",
  (_, depth) => {
    const isWay = (type) => TILES[type].fg === "brightYellow" || TERRAIN[type].gap;
    const matters = TYPES.filter(
      (type) => type !== TileType.Lake && (isWay(type) || TERRAIN[type].hazard || LOAD_TERRAINS.includes(type)),
    );
    const faint = ZONE_IDS.flatMap((zone) => {
      const ground = new Ground(zone, 8, depth === 1);
      return [0, 5 << 9, REMEMBERED].flatMap((light) => {
        const [floor] = floorsIn(depth, [zone], [light]);
        return matters
          .filter((type) => light !== REMEMBERED || isWay(type) || TERRAIN[type].hazard)
          .filter((type) => shareOf([...ground.tile(type, 0, light)], (colour) => contrast(colour, floor) >= 3) < 0.18)
          .map((type) => `${TileType[type]} ${light}`);
      });
    });
    expect([...new Set(faint)]).toEqual([]);
  },
);

test("no sprite is painted in the red of a mark, and no creature or item in the teal of the floor below", () => {
  const apart = (a, b) => differenceCiede2000()(srgb(a[0]), srgb(b[0]));
  expect(Object.keys(PAINTS).filter((letter) => apart(PAINTS[letter], SIGNALS.mark) < 10)).toEqual([]);
  expect([...CREATURES, ...ITEMS].filter(([, sprite]) => /[zj]/.test(sprite.join())).map(([id]) => id)).toEqual([]);
});
