import { expect, test } from "bun:test";
import { RULES } from "../../src/content/rules";
import { forecastDrop, lookBelow } from "../../src/game/across";
import { predict } from "../../src/game/predict";
import { TileType } from "../../src/map/tile";
import { stage } from "../support/stage";

const LOFT = `
  ########
  #......#
  #.@0OO.#
  #..C...#
  ########`;
const CRYPT = `
  ##########
  #..*.....#
  #...K.N._#
  #.......<#
  ##########`;
const hole = { x: 4, y: 2 };
const loft = () => stage(LOFT, { below: CRYPT, asleep: true, pack: ["bomb", "firepot"] });
const dropOf = (game, words) => forecastDrop(game.view, predict(game.view, game.command(words)).after);

test("Below shows the landing tile, its neighbours and who is in the room, and explores nothing", () => {
  const game = loft();
  const frozen = game.game.snapshot().floors[1];
  const below = lookBelow(game.view, hole);
  expect(below.cells.map(({ monster, item }) => monster?.kind ?? item ?? ".").join(" ")).toBe(
    "draught . . . sexton . . . .",
  );
  expect([below.room, below.monsters.map(({ kind, awake }) => `${kind} ${awake}`)]).toEqual([
    "altar",
    ["sexton false", "brute false"],
  ]);
  dropOf(game, "shove east");
  expect(game.game.snapshot().floors[1]).toEqual(frozen);
  expect([frozen.remembered.replaceAll("0", ""), lookBelow(game.view, { x: 1, y: 1 })]).toEqual(["", undefined]);
});

test("a drop's forecast counts what is already on its way", () => {
  const game = loft();
  const sexton = ({ changes }) =>
    changes.flatMap(({ before, after }) => (after?.kind === "sexton" ? [before.health, after.health] : []));
  expect(dropOf(game, "shove east")).toMatchObject({ known: true, beyond: false, ruined: ["draught"] });
  expect(sexton(dropOf(game, "shove east"))).toEqual([24, 18]);
  game.play("shove east");
  expect(lookBelow(game.view, hole).waiting).toEqual(["boulder"]);
  expect([sexton(dropOf(game, "use bomb east 2")), dropOf(game, "use bomb east 2").beyond]).toEqual([[18, 12], true]);
  expect([dropOf(game, "use firepot east 2").laid, dropOf(game, "wait")]).toEqual([[TileType.Fire], undefined]);
});

test("a drop into a room that has not been seen into says so", () => {
  const game = stage("######\n#....#\n#.@r.#\n#....#\n######", { below: CRYPT, pack: ["pick"] });
  expect(dropOf(game, "use pick east")).toMatchObject({ things: [{ kind: "rat" }], known: false, changes: [] });
});

test("a jump says what it lands on and in, and what can reach the player there", () => {
  const game = loft().play("shove east", "use firepot east 2", "east");
  const { arrival, damage } = predict(game.view, game.command("jump east"));
  expect([arrival.terrain, arrival.landsOn, damage, arrival.reach]).toEqual([TileType.Fire, undefined, 3, ["sexton"]]);
  expect(game.play("jump east", "wait").wounds).toBe(damage + arrival.staying);
  const quiet = loft().play("shove east", "east");
  expect(predict(quiet.view, quiet.command("jump east")).arrival.landsOn).toMatchObject({
    kind: "sexton",
    takes: RULES.crushDamage,
  });
});

test("a jump that would kill says so", () => {
  const game = stage("####\n#@O#\n####", { health: RULES.jumpDamage });
  expect(predict(game.view, game.command("jump east"))).toMatchObject({ damage: RULES.jumpDamage, dies: true });
});
