import { expect, test } from "bun:test";
import { Trip } from "../../src/auto/trip";
import { Game } from "../../src/game/game";
import { TileType } from "../../src/map/tile";
import { normaliseSeed } from "../../src/random/seed";
import { generateWorld } from "../../src/world/generate";

const ROCK = [TileType.Wall, TileType.Tree, TileType.Crag, TileType.Lake];

/** Of the rock, rooms and ways alone, so that two worlds do not count as different for their loot. */
function digestOf(seed: string): string {
  const layouts = generateWorld(normaliseSeed(seed))
    .zones.flatMap(({ floors }) => floors)
    .map(({ map, rooms, entry, stairsDown, ways }) => [
      map.tiles.map((type) => (ROCK.includes(type) ? 1 : 0)).join(""),
      [rooms, entry, stairsDown, ways],
    ]);
  return new Bun.CryptoHasher("sha256").update(JSON.stringify(layouts)).digest("hex").slice(0, 12);
}

test("a seed gives the same world, whatever was generated before it", () => {
  const seeds = ["bells", "0", "ünï 🔔"];
  expect(seeds.toReversed().map(digestOf).toReversed()).toEqual(seeds.map(digestOf));
}, 120_000);

test("seeds that look alike give different worlds", () => {
  const numbers = [
    "0",
    "00",
    "1",
    "01",
    "-1",
    "1.0",
    "1e0",
    "0x1",
    "4294967297",
    "9007199254740992",
    "9007199254740993",
  ];
  const words = [
    "ab",
    "ba",
    "a b",
    "a  b",
    "e",
    "é",
    "a",
    "а",
    "\ud800",
    "\ud801",
    "null",
    `${"x".repeat(199)}1`,
    `${"x".repeat(199)}2`,
  ];
  const seeds = [...numbers, ...words];
  expect(new Set(seeds.map(digestOf)).size).toBe(seeds.length);
}, 120_000);

test("the choice of route changes nothing in the dungeons that have not been entered", () => {
  for (const seed of ["either-1", "either-2", "either-3"]) {
    const [west, east] = [0, 1].map((side) => {
      const game = new Game({ seed });
      const trip = new Trip({ to: "tile", at: game.view().floor.ways[side] }, game.view());
      for (let next = trip.next(game.view()); "type" in next; next = trip.next(game.view())) game.step(next);
      game.step({ type: "interact" });
      const { route, shut } = game.view();
      expect([route.length, shut.length]).toEqual([2, 1]);
      return game.snapshot().floors.filter(({ zone, depth }) => depth > 0 || ![...route, ...shut].includes(zone));
    });
    expect(west.length).toBeGreaterThan(6);
    expect(west).toEqual(east);
  }
}, 120_000);
