import { expect, test } from "bun:test";
import { Desk } from "../../support/desk";
import { brawl } from "../../support/random-play";
import { stage } from "../../support/stage";

const hall = (row: string, options = {}) => {
  const wall = "#".repeat(row.length);
  return new Desk(stage([wall, row, wall].join("\n"), options).game);
};

test.each([
  ["a rat steps up", "#@.....r#", {}, 5, "a monster is in reach"],
  ["a spear can reach it", "#@.....r#", { weapon: "spear" }, 4, "a monster is in reach"],
  ["a jackal is near enough to move and bite", "#@.....j#", {}, 2, "it is not safe to stay. Step away, or strike"],
  ["a ringer, which marks no tile, begins to ring", "#@...R#", {}, 1, "the ringer is about to strike"],
  ["a bull is about to mark the corridor", "#@........B#", {}, 2, "the bull is about to ready a blow"],
  ["it is plain that nothing is coming", "#@......r#", { asleep: true }, 15, "nothing has come. Walk up to it"],
])("z waits until %s", (_, row, options, turns, reason) => {
  const desk = hall(row, options).press("z");
  expect([desk.turn, desk.lastMessage]).toEqual([turns, `You stop waiting: ${reason}.`]);
  expect(desk.game.view().player.health.current).toBe(20);
});

test("z waits round a corner for a monster that is out of sight", () => {
  const desk = new Desk(stage("#########\n#@.....r#\n#.#######\n#.#######\n#########").game).press("j", "j");
  expect(desk.game.view().monsters).toEqual([]);
  expect(desk.press("z").lastMessage).toBe("You stop waiting: a monster is in reach.");
});

test("z pressed once too often costs no turn, and leaves a trip to be resumed", () => {
  const desk = hall("#>...@...r#").after(1000, ">").after(20, "j").press("z");
  const { turn } = desk;
  expect(desk.press("z", "z").turn).toBe(turn);
  expect(desk.session.autoTravel.resumable).toEqual({ to: "down" });
});

test("z never costs health, in any brawl", () => {
  let waited = 0;
  for (let seed = 0; seed < 60; seed++) {
    const desk = new Desk(brawl(`stand-${seed}`));
    const before = desk.game.view().player.health.current;
    waited += desk.press("z").turn;
    expect(desk.game.view().player.health.current).toBe(before);
  }
  expect(waited).toBeGreaterThan(30);
});
