import { expect, test } from "bun:test";
import { Game } from "../../../src/game/game";
import { predict } from "../../../src/game/predict";

const MALFORMED = [
  null,
  undefined,
  "wait",
  7,
  [],
  {},
  { type: "fly" },
  { type: "constructor" },
  { type: "move" },
  { type: "move", direction: "up" },
  { type: "shove", direction: "toString" },
  { type: "claim", relic: "nothing" },
  { type: "drop" },
  { type: "drop", slot: "length" },
  { type: "use", slot: 0.5 },
  { type: "use", slot: 1, target: null },
  { type: "use", slot: 1, target: { x: 1.5, y: 2 } },
  { type: "use", slot: 1, target: { x: Number.NaN, y: 2 } },
];

test.each(MALFORMED.map((command) => [command]))("%j is refused, and changes nothing", (command) => {
  const game = new Game({ seed: "malformed" });
  const before = game.hash();
  const refusal = { ok: false, refusal: "malformed" };
  expect([predict(game.view(), command), game.step(command), game.hash()]).toEqual([refusal, refusal, before]);
});
