import { expect, test } from "bun:test";
import { RULES } from "../../src/content/rules";
import { TOUGH } from "../support/numbers";
import { stage } from "../support/stage";

const HALL = `
  ##############
  #...#........#
  #..@'......l.#
  #...#........#
  ##############`;
const rooms = [
  { x: 1, y: 1, width: 3, height: 3 },
  { x: 5, y: 1, width: 8, height: 3 },
];
const post = { x: 11, y: 2 };

test("a guard does not come to a player in or beside its doorway", () => {
  const game = stage(HALL, { rooms, guards: ["leech"] });
  expect(game.play("east").wait(5).play("east").wait(5).at("leech")).toEqual(post);
  expect(stage(HALL, { rooms }).play("east").wait(9).wounds).toBeGreaterThan(0);
});

test("it comes for one who is well inside, and goes back when they leave", () => {
  const game = stage(HALL, { rooms, guards: ["leech"] }).play("east", "east", "east", "wait", "wait");
  expect(game.at("leech")).toEqual({ x: 8, y: 2 });
  expect(game.play("west", "west").wait(5).at("leech")).toEqual(post);
});

test("it does not stand in a fire to keep its post", () => {
  const near = HALL.replace("....l.", "..l...");
  const game = stage(near, { rooms, guards: ["leech"], pack: ["firepot"], healthOf: { leech: TOUGH } });
  expect(game.play("east").wait(2).play("use firepot leech").wait(1).at("leech")).not.toEqual({ x: 9, y: 2 });
});

test("there is no slam from a doorway, nor at a monster in one", () => {
  const picture = (row) => `#######\n#..#.l#\n${row}\n#..#..#\n#######`;
  const halves = [
    { x: 1, y: 1, width: 2, height: 3 },
    { x: 4, y: 1, width: 2, height: 3 },
  ];
  const options = { rooms: halves, healthOf: { rat: TOUGH }, asleep: true };
  expect(stage("#######\n#..#r.#\n#..@..#\n#..#..#\n#######", options).refusal("shove northeast")).toBe("cramped");
  expect(stage("#######\n#.@#..#\n#..r..#\n#..#..#\n#######", options).play("shove southeast").saw("slammed")).toBe(
    false,
  );
  expect(stage(picture("#..'@r#"), options).play("shove east").damageTo("rat")).toBe(RULES.slamDamage);
});

test("a shooter gives ground only every other turn, and is caught", () => {
  const game = stage("################\n#..............#\n#@.a...........#\n#..............#\n################", {
    health: TOUGH,
  });
  const steps = Array.from({ length: 8 }).findIndex(() => game.play("east").saw("hit"));
  expect(steps).toBeWithin(1, 5);
});

test.each([
  [RULES.guardReach, true],
  [RULES.guardReach + 1, false],
])("from %d tiles off, does it come for a player who is just inside the doorway? %p", (away, comes) => {
  const row = `#...'@${".".repeat(away - 1)}l`.padEnd(13, ".");
  const game = stage(HALL.replace("#..@'......l.", row), { rooms, guards: ["leech"] });
  expect(game.wait(1).at("leech")).toEqual({ x: 5 + away - Number(comes), y: 2 });
});
