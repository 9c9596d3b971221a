import { expect, test } from "bun:test";
import { STANDARD_RULES } from "../../../src/content/ruleset";
import { SET_PIECES } from "../../../src/content/set-pieces";
import { ZONE_IDS } from "../../../src/content/zones";
import { includes } from "../../../src/map/geometry";
import { HOLES, TileType } from "../../../src/map/tile";
import { rowsOf } from "../../../src/world/drawing";
import { generateZone } from "../../../src/world/generate";
import { planZone } from "../../../src/world/plan";
import { readPiece } from "../../../src/world/set-piece";
import { brokenBy } from "../../invariants/generation-rules";

const variants = Object.entries(SET_PIECES).flatMap(([id, row]) =>
  row.variants.map((variant, index) => [id, index, row, variant] as const),
);

test("each dungeon with a lower floor has two set pieces or more of its own, each drawn in two ways or more", () => {
  const rows = Object.values(SET_PIECES);
  const supplied = ZONE_IDS.filter((id) => rows.filter(({ zone }) => zone === id).length >= 2);
  expect(supplied).toEqual(ZONE_IDS.filter((id) => planZone("any", id).length > 1));
  expect(rows.filter((row) => row.variants.length < 2)).toEqual([]);
});

test.each(variants)(
  "%s %d is two maps of one size, with a landing under each way down",
  (_id, _index, _row, variant) => {
    const halves = rowsOf(variant.picture).map((row) => row.split(/\s+/).map((half) => half.length));
    expect(halves).toEqual(halves.map(() => [halves[0][0], halves[0][0]]));
    const { above, below } = readPiece(variant);
    const ways = above.filter(({ terrain }) => HOLES[terrain] || terrain === TileType.Cracked);
    expect(ways.length).toBeGreaterThan(0);
    expect(ways.filter((way) => !includes(below, way))).toEqual([]);
    expect([...above, ...below].filter(({ holds }) => holds === "item").length).toBe(variant.finds?.length ?? 0);
  },
);

test.each(variants)("%s %d finds a place, and keeps every rule there", (id, _index, row, variant) => {
  const rules = { ...STANDARD_RULES, setPieces: { [id]: { ...row, variants: [variant] } } };
  const { floors } = generateZone("fitting", row.zone, rules);
  expect(floors.flatMap((floor) => floor.setPieces ?? [])).toEqual([id, id]);
  const sites = floors.map((floor, depth) => ({
    zone: row.zone,
    floor,
    above: floors[depth - 1],
    below: floors[depth + 1],
  }));
  expect(sites.flatMap(brokenBy)).toEqual([]);
});
