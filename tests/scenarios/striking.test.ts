import { expect, test } from "bun:test";
import { Desk } from "../support/desk";
import { SWORD, TOUGH } from "../support/numbers";
import { stage } from "../support/stage";

test.each([
  [TOUGH - 1, TOUGH],
  [TOUGH, TOUGH - 1],
])("of two blows that cost the same, f strikes the weaker monster (rat %d, leech %d)", (rat, leech) => {
  const game = stage("#####\n#r@l#\n#####", { healthOf: { rat, leech }, asleep: true });
  new Desk(game.game).press("f");
  const left = ["rat", "leech"].map((kind) => game.monster(kind).health.current);
  expect(left).toEqual(rat < leech ? [rat - SWORD, leech] : [rat, leech - SWORD]);
});
