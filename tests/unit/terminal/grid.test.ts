import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { Grid } from "../../../src/terminal/grid";
import { BOLD, PLAIN, style } from "../../../src/terminal/style";

test("a style is packed as blessed packs it", () => {
  expect(style(11, 4, BOLD)).toBe((1 << 18) | (11 << 9) | 4);
});

test("writes off the grid are dropped, and never wrap to another row", () => {
  const grid = new Grid(4, 3);
  expect(grid.write(-2, 1, "abcdefgh", PLAIN)).toBe(6);
  grid.put(4, 0, "x", PLAIN);
  grid.put(-1, 1, "x", PLAIN);
  grid.write(0, 3, "x", PLAIN);
  expect([0, 1, 2].map((y) => grid.line(y))).toEqual(["    ", "cdef", "    "]);
});

test("write stops at the given width and returns the next column", () => {
  const grid = new Grid(6, 1);
  expect(grid.write(1, 0, "é▼cdef", PLAIN, 3)).toBe(4);
  expect(grid.line(0)).toBe(" é▼c  ");
});

test.each([
  ["a\x1b[2J\x9b\n\x7f", "a?[2J???"],
  ["a\u202eb\u200bc\u00ad", "a?b?c?"],
  ["日本😀\ud800", "日本??"],
  ["e\u0301x\u0301", "éx?"],
  ["Ωж▲·─♣", "Ωж▲·─♣"],
])("%j is written as %j", (text, shown) => {
  const grid = new Grid(Bun.stringWidth(shown), 1);
  expect(grid.write(0, 0, text, PLAIN)).toBe(grid.width);
  expect(grid.line(0)).toBe(shown);
});

test("whatever is written or put, a row is as wide as the grid", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (text) => {
      const grid = new Grid(20, 1);
      grid.write(0, 0, text, PLAIN);
      grid.put(19, 0, text, PLAIN);
      expect(Bun.stringWidth(grid.line(0))).toBe(20);
    }),
  );
});

test("a clone does not follow its original", () => {
  const grid = new Grid(1, 1);
  grid.cursor = { x: 0, y: 0 };
  const copy = grid.clone();
  grid.put(0, 0, "@", style(1, 2));
  grid.cursor.x = 5;
  expect([copy.line(0), copy.styles[0], copy.cursor]).toEqual([" ", PLAIN, { x: 0, y: 0 }]);
});
