import { describe, expect, test } from "bun:test";
import { MONSTERS } from "../../src/content/monsters";
import { RULES } from "../../src/content/rules";
import { forecastDrop, lookBelow, shadowsBelow } from "../../src/game/across";
import type { Command } from "../../src/game/command";
import { predict } from "../../src/game/predict";
import { TileType } from "../../src/map/tile";
import { Desk } from "../support/desk";
import { TOUGH } from "../support/numbers";
import { stage } from "../support/stage";

const room = (...rows: string[]) => ["###########", ...rows.map((row) => `#${row}#`), "###########"].join("\n");
const PLAIN = ".........";
const [EAST, WEST] = [{ direction: "east" }, { direction: "west" }] as const;

/** A bottom floor over the Kiln, to the west, and the Quarry. Each has a sleeping brute under its hole. */
const overPair = (row: string, options = {}) =>
  stage(room(row, "...}_}...", PLAIN), {
    below: false,
    beneath: { kiln: room(".N.......", PLAIN, "{........"), quarry: room(".......N.", PLAIN, "........{") },
    divide: 5,
    asleep: true,
    ...options,
  });

const brutes = (game) => game.all("brute").map(({ floor, health }) => [floor.zoneId, health.current]);
const WHOLE = MONSTERS.brute.health;

function dropOf(game, command: Command) {
  return forecastDrop(game.view, predict(game.view, command).after);
}

describe("over a pair", () => {
  test("each hole opens on one zone, says which, and casts only that zone's shadows", () => {
    const { view, game } = overPair(".O..@..O.");
    expect([2, 8].map((x) => lookBelow(view, { x, y: 1 }).zone)).toEqual(["kiln", "quarry"]);
    expect(shadowsBelow(view).map(({ at }) => at.x)).toEqual([2, 8]);
    expect(new Desk(game).press("h", "h").screen).toContain("Below W Kiln");
  });

  test("a load lands in the zone under its hole as forecast, and nothing else is explored or moved", () => {
    const game = overPair("OO0@...O.");
    const lower = () => game.game.snapshot().floors.slice(1);
    const [frozen, drop] = [lower(), dropOf(game, { type: "shove", ...WEST })];
    game.play("shove west");
    expect(lower()).toEqual(frozen);
    game.play("southeast", "west", "enter");
    expect(game.view.zone).toBe("kiln");
    expect(brutes(game)).toEqual([
      ["kiln", drop.changes[0].after.health],
      ["quarry", WHOLE],
    ]);
    expect(drop.changes[0].after.health).toBeLessThan(WHOLE);
    expect(lower()[1]).toEqual(frozen[1]);
  });

  test.each([
    ["the way down", ["southwest", "enter"]],
    ["a jump", ["west", "west", "jump west"]],
  ])("going into one by %s shuts the other, and the way back up stays open", (_, moves) => {
    const game = overPair(".O..@..O.", {
      health: TOUGH,
      beneath: { kiln: room("..{......", PLAIN), quarry: room("{........", PLAIN) },
    });
    game.play(...moves);
    expect([game.view.zone, game.view.shut]).toEqual(["kiln", ["quarry"]]);
    if (game.player.position.x === 2) game.play("east");
    game.play("enter");
    expect([game.view.zone, game.player.position]).toEqual(["barrow", { x: 4, y: 2 }]);
    expect([game.terrain(2, 1), game.terrain(8, 1), game.terrain(6, 2)]).toEqual(["O", ";", ";"]);
    game.play("east", "east");
    expect(game.game.step({ type: "wedge", ...EAST })).toEqual({ ok: false, refusal: "overRock" });
  });

  test("it asks first if that wastes a load, and only then", () => {
    const desk = new Desk(overPair(".....@0OO").game).press("s", "l", "b", "h", "enter");
    expect(desk.screen).toMatch(/shuts the Quarry, WASTING/);
    expect(desk.game.view().zone).toBe("barrow");
    expect(desk.after(900, "enter").game.view().zone).toBe("kiln");
    expect(desk.game.snapshot().falling).toEqual([]);
    expect(new Desk(overPair(".....@0OO").game).press("s", "l", "j", "enter").game.view().zone).toBe("quarry");
  });

  test("> goes to the altar first, and then to each way in turn", () => {
    const desk = new Desk(overPair("@........").game);
    const columns = [1, 2].map(() => desk.press(">").game.view().player.position.x);
    expect(columns[0]).toBe(5);
    desk.press("l");
    expect([4, 6]).toContain(columns[1]);
  });
});

describe("between two zones", () => {
  const overKiln = (top: string, lower: string, options = {}) =>
    stage(room(top, "....}_...", PLAIN), {
      below: false,
      beneath: { kiln: room(lower, PLAIN, "{........") },
      asleep: true,
      ...options,
    });

  test("a keeper can be slipped past, at the price of its seal", () => {
    const game = overKiln("....@...K", PLAIN).play("south", "enter");
    expect([game.view.zone, game.player.hero.seals]).toEqual(["kiln", []]);
  });

  test("a wedge opens the floor, and a load hung there is pulled from below", () => {
    const game = overKiln(".0@......", "...N.....", { health: TOUGH });
    for (const command of [
      { type: "wedge", ...EAST },
      { type: "lift", ...WEST },
      { type: "hang", ...EAST },
    ] as const)
      expect(game.game.step(command).ok).toBe(true);
    game.play("southeast", "east", "enter");
    expect(brutes(game)).toEqual([["kiln", WHOLE]]);
    expect(game.game.step({ type: "pull", target: { x: 4, y: 1 } }).ok).toBe(true);
    expect(brutes(game)[0][1]).toBeLessThan(WHOLE);
  });

  test("what is dragged goes down the way with the player, and never up", () => {
    const game = overKiln("...0@....", PLAIN);
    game.game.step({ type: "lift", ...WEST });
    game.play("south", "enter");
    expect([game.view.zone, game.player.hero.load, game.refusal("enter")]).toEqual(["kiln", "boulder", "heavyLoad"]);
  });

  test("a chain goes both ways, and a broken prop brings down the floor of the zone above", () => {
    const game = overKiln("@9.......", ".6I......").play("jump east");
    expect(game.view.zone).toBe("kiln");
    game.play("shove east", "enter");
    expect([game.view.zone, game.view.map.typeAt({ x: 4, y: 1 })]).toEqual(["barrow", TileType.Hole]);
  });
});

describe("where holes line up", () => {
  const shaft = (middle: string) =>
    stage(room(".@0OO....", ">........", PLAIN), {
      below: room(middle, "<}_......", PLAIN),
      beneath: { kiln: room("...N.....", PLAIN, "{........") },
      asleep: true,
      healthOf: { brute: TOUGH },
    });

  test("a boulder falls through to the third floor, and hits harder, as forecast", () => {
    const game = shaft("...O.....");
    expect(lookBelow(game.view, { x: 4, y: 1 })).toMatchObject({
      zone: "kiln",
      floors: 2,
      monsters: [{ kind: "brute" }],
    });
    const drop = dropOf(game, { type: "shove", ...EAST });
    const left = TOUGH - 6 - RULES.plungeDamage;
    expect(drop).toMatchObject({ known: true, floors: 2, changes: [{ after: { kind: "brute", health: left } }] });
    game.play("shove east", "southwest", "enter");
    expect(brutes(game)).toEqual([["kiln", TOUGH]]);
    game.play("east", "enter");
    expect(brutes(game)).toEqual([["kiln", left]]);
  });

  test("it stops at a floor that has no hole there", () => {
    expect(dropOf(shaft(PLAIN), { type: "shove", ...EAST })).toMatchObject({ floors: 1, changes: [] });
  });

  test("a player who jumps comes down beside the second hole", () => {
    const game = shaft("...O.....").play("southeast", "jump northeast");
    expect([game.view.zone, game.view.depth]).toEqual(["barrow", 1]);
  });
});
