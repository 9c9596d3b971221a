import { expect, test } from "bun:test";
import {
  DIRECTIONS,
  directionTo,
  distance,
  line,
  pointsOf,
  rotate,
  squareAround,
  toward,
  turnBetween,
} from "../../../src/map/geometry";

const ORIGIN = { x: 20, y: 9 };

test("a direction is found again from any tile along it", () => {
  for (const direction of DIRECTIONS) expect(directionTo(ORIGIN, toward(ORIGIN, direction, 5))).toBe(direction);
});

test("the turn between two directions is the shorter one, and leads from one to the other", () => {
  expect([turnBetween("northwest", "north"), turnBetween("north", "west")]).toEqual([1, -2]);
  for (const from of DIRECTIONS) for (const to of DIRECTIONS) expect(rotate(from, turnBetween(from, to))).toBe(to);
});

test("a line goes a tile at a time, through its target and on", () => {
  for (const target of pointsOf(squareAround(ORIGIN, 5)).filter((tile) => distance(tile, ORIGIN) > 0)) {
    const tiles = [ORIGIN, ...line(ORIGIN, target, 8)];
    expect(tiles[distance(ORIGIN, target)]).toEqual(target);
    expect(tiles.slice(1).map((tile, index) => distance(tile, tiles[index] ?? tile))).toEqual(Array(8).fill(1));
  }
});
