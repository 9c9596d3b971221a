import { expect, test } from "bun:test";
import { shareOf, verdictOn } from "../bench/margins";

test.each([
  [15, 30, "met"],
  [11, 30, "near"],
  [3, 30, "missed"],
  [0, 0, "missed"],
])("%d wins of %d, against 40 to 60 in a hundred, is %s", (wins, games, verdict) => {
  const figure = shareOf([...Array(games).keys()], (game) => game < wins);
  expect(verdictOn(figure, 40, 60)).toBe(verdict);
});
