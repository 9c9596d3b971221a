import { expect, test } from "bun:test";
import { listenTo } from "../../support/listener";
import { stage } from "../../support/stage";

test("a fight is told by what changes, with the way out of a blow", () => {
  const { press } = listenTo(stage("#######\n#@...B#\n#.....#\n#######", { healthOf: { bull: 20 } }).game);
  expect(press(".")).toEqual([
    "The bull lowers its head.",
    "Bull 20/20, 4 east, charges next: 5.",
    "Turn 1. Stay: take 5 on a marked tile. Step southeast, south: take 0.",
  ]);
  expect(press("escape")).toEqual([]);
  expect(press("T")).toEqual(press("T"));
  expect(press("T")).toHaveLength(2);
});

test("a fatal choice is called fatal, a blow is told from a step, and no turn is silent", () => {
  const fight = listenTo(stage("####\n#@r#\n#..#\n####", { health: 2 }).game);
  expect(fight.press("T").at(-1)).toBe("Stay: you die. Step southeast, south: you die. Strike east: take 0.");
  expect(listenTo(stage("####\n#@.#\n####").game).press("l")).toEqual(["Turn 1."]);
});

test("a menu is read once, and then only its selection", () => {
  const { press } = listenTo(stage("###\n#@#\n###", { pack: ["hook", "bomb"] }).game);
  expect(press("i").slice(0, 3)).toEqual(["Pack 2/6", "h hook, 1 charge aim first", "b bomb aim first"]);
  expect(press("down")).toEqual([expect.stringMatching(/^Selected: b bomb aim first\. One use/)]);
});
