import { expect, test } from "bun:test";
import { Game } from "../../../src/game/game";
import { Desk } from "../../support/desk";
import { stage } from "../../support/stage";

const where = (desk: Desk) => desk.game.view().player.position;

test("> walks round hazards to the stairs and stops on them", () => {
  const desk = new Desk(stage("########\n#@.^O.>#\n#..U...#\n#......#\n########").game).press(">");
  expect([where(desk), desk.game.currentFloor, desk.game.view().player.health.current]).toEqual([
    { x: 6, y: 1 },
    0,
    20,
  ]);
  expect(desk.lastMessage).toBe("You arrive.");
});

test("> does not know stairs that have not been seen", () => {
  const desk = new Desk(stage("#######\n#@.+.>#\n#######").game).press(">");
  expect([desk.turn, desk.lastMessage]).toEqual([0, "You have not found that way yet. o explores."]);
});

test("exploring picks up what there is room for, and stops to tell of a weapon", () => {
  const desk = new Desk(stage("##########\n#*.@.+..*#\n##########", { items: ["bomb", "axe"] }).game).press("o");
  expect(desk.game.view().player.hero).toMatchObject({ weapon: "sword", pack: [{ kind: "bomb", count: 1 }] });
  expect(desk.lastMessage).toBe("You stop: you see an axe.");
  expect(desk.press("o").lastMessage).toStartWith("There is nothing left to explore here.");
});

test("exploring ends by naming a weapon that it never stopped for, but not one that was put down", () => {
  const desk = new Desk(stage("#####\n#@.*#\n#####", { items: ["maul"] }).game);
  expect(desk.press("o").lastMessage).toContain("Not taken: maul");
  expect(desk.press("l", "l", "enter", "o").lastMessage).toBe("There is nothing left to explore here.");
});

test("a trip stops for a monster that comes into sight, and not for one that stays out of it", () => {
  const desk = new Desk(stage("###########\n#@...+...r#\n###########").game).press("o");
  expect([where(desk).x, desk.lastMessage]).toEqual([5, "You stop: a rat is in sight."]);
  const hidden = new Desk(stage("########\n#@....>#\n########\n#..r...#\n########").game).press(">");
  expect(where(hidden).x).toBe(6);
});

test("exploring refuses while a monster is coming, however often it is asked, and never for one that cannot come", () => {
  const coming = new Desk(stage("############\n#+..@.....r#\n############").game).press("o");
  expect([coming.turn, coming.lastMessage]).toEqual([0, expect.stringContaining("Not with the rat coming")]);
  expect(coming.press("o", "o").turn).toBe(0);
  const cutOff = new Desk(stage("############\n#.+.@..O..r#\n############").game).press("o");
  expect(cutOff.lastMessage).toStartWith("There is nothing left");
});

test("any key stops a trip and is not played, other commands work, and the trip can be resumed", () => {
  const desk = new Desk(stage("###########\n#@.......>#\n#.........#\n###########").game)
    .after(1000, ">")
    .after(20, "j");
  expect([where(desk), desk.lastMessage]).toEqual([{ x: 2, y: 1 }, "You stop: a key was pressed."]);
  expect(where(desk.press("j"))).toEqual({ x: 2, y: 2 });
  expect(where(desk.press("r"))).toEqual({ x: 9, y: 1 });
});

test("a run follows a corridor round its bends and stops in the next room", () => {
  const rooms = [
    { x: 1, y: 1, width: 2, height: 1 },
    { x: 7, y: 2, width: 4, height: 3 },
  ];
  const desk = new Desk(
    stage("############\n#.@..#######\n####.##....#\n####.......#\n#######....#\n############", { rooms }).game,
  );
  expect(where(desk.press("L"))).toEqual({ x: 7, y: 3 });
  expect([where(desk.press("L")), desk.lastMessage]).toEqual([{ x: 10, y: 3 }, "You stop: the way ends."]);
});

test("a trip chosen in the atlas pauses on each passage, where Enter takes it and goes on", () => {
  const desk = new Desk(
    new Game({ seed: "atlas", wizard: true, noMonsters: true, start: { zone: "barrow", depth: 1 } }),
  );
  desk.press("m", "home");
  const stops: string[] = [];
  while (stops.length < 12 && desk.lastMessage !== "You arrive.") stops.push(desk.press("enter").lastMessage);
  expect([...new Set(stops.slice(0, -1))]).toEqual(["Enter takes you on."]);
  expect([desk.game.view().zone, stops.at(-1)]).toEqual(["heath", "You arrive."]);
});

test("a trip stops at the brink of a guard's fight, and takes that step only when asked again", () => {
  const rooms = [{ x: 4, y: 1, width: 8, height: 3 }];
  const picture = "#############\n####........#\n#.@.......k.+\n####........#\n#############";
  const desk = new Desk(stage(picture, { rooms, guards: ["skeleton"] }).game).press("o");
  expect(desk.lastMessage).toBe("You stop: one more step starts the fight with the skeleton. o again takes it.");
  expect(desk.press("o").lastMessage).toBe("You stop: the skeleton has turned on you.");
});

test("exploring does not walk off from a monster that is only staggered", () => {
  const desk = new Desk(stage("##########\n#..@...B.#\n#........+\n#........#\n##########").game).press(".", "j");
  expect(desk.screen).toContain("stunned");
  expect([desk.press("o").turn, desk.lastMessage]).toEqual([
    2,
    expect.stringMatching(/^Not with the bull coming at you\./),
  ]);
});
