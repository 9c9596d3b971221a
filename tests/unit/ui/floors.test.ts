import { expect, test } from "bun:test";
import { HEROES } from "../../../src/content/heroes";
import { MONSTERS } from "../../../src/content/monsters";
import { TERRAIN } from "../../../src/content/terrain";
import { Game } from "../../../src/game/game";
import { TileType } from "../../../src/map/tile";
import { Speech } from "../../../src/ui/speech";
import { textOf } from "../../../src/ui/text";
import { Desk, type DeskOptions } from "../../support/desk";
import { deskAt } from "../../support/row";
import type { StageOptions } from "../../support/stage";

const CRYPT = `
  ##########
  #........#
  #...K.N._#
  #.......<#
  ##########`;
const HOLE = { x: 4, y: 2 };
const loft = (row = "#.@0OO.#", options: StageOptions = {}, look: DeskOptions = {}) =>
  deskAt(`#......# ${row} #......#`, { below: CRYPT, asleep: ["sexton", "brute"], ...options }, look);
const overlay = (desk: Desk) => desk.session.picture().overlay;
const prompt = (desk: Desk) => overlay(desk).prompt?.map(textOf).join("\n");
const lastTurn = (desk: Desk) =>
  desk.session.journal.messages.flatMap(({ turn, text }) => (turn === desk.turn ? text : []));

test("a shove says what it will do below, and shows that hole", () => {
  const desk = loft().press("s");
  expect(prompt(desk)).toContain("East: The boulder falls. Below: the Sexton takes 6 of its 24");
  expect(overlay(desk).hole).toEqual(HOLE);
});

test("a monster falls with its attack, and what it has left is told", () => {
  const desk = loft("#B.@OO.#").press(".");
  expect(prompt(desk.press("x", "j"))).toMatch(
    /Then the bull falls, still charging\. Below: the Sexton takes \d+ of its 24.*the bull lands with \d left/,
  );
});

test("a forecast says once what befalls two monsters alike", () => {
  const desk = deskAt("#.......# #.@..rr.# #.......#", { patches: [HEROES.piper], pack: ["pipe"] }).press("a");
  expect(prompt(desk)).toContain("Each of 2 rats is stunned and stuck.");
});

test("a throw counts what is already on its way, and says what it would ruin or waste", () => {
  const desk = loft(undefined, { pack: ["bomb"] }).press("s", "l", "i", "b", "tab");
  expect(prompt(desk)).toMatch(
    /The lit bomb falls\. Below: the Sexton takes 6 of its 18.*; it is heard beyond the room\./,
  );
  expect(overlay(desk).hole).toEqual(HOLE);
  expect(prompt(loft(undefined, { below: CRYPT.replace("K", "P") }).press("s"))).toContain(
    "the Mason catches it and is laden",
  );
  expect(prompt(loft(undefined, { below: CRYPT.replace("#...K", "#..*K") }).press("s"))).toContain(
    "it DESTROYS a potion",
  );
});

test("a drop into a room that has not been seen says that it cannot know", () => {
  const desk = loft("#..@r..#", { pack: ["pick"] }).press("i", "p");
  expect(prompt(desk)).toContain("Below: you have not seen where it lands.");
});

test("looking at a hole tells the room beneath, and Tab finds it", () => {
  const desk = loft().press("tab", "tab");
  expect(prompt(desk)).toContain("Below: Altar room: Sexton, brute, asleep. Right beneath: Sexton 24/24.");
  expect(overlay(desk).hole).toEqual(HOLE);
  expect(prompt(desk.press("escape", "E"))).toBe("Hole, 2 east. Altar room: Sexton, brute, asleep.");
});

test("the screen reader is told what is below on coming to a hole, and again when that changes", () => {
  const [desk, speech] = [loft("#.@.OO.#", { pack: ["bomb"] }), new Speech()];
  const heard = (...keys: string[]) => speech.linesFor(desk.press(...keys).session.picture(), true).join("\n");
  expect(heard()).not.toContain("Below");
  expect(heard("l")).toContain("Hole beside you. Below: Altar room: Sexton, brute, asleep.");
  expect(heard(".")).not.toContain("Below");
  expect(heard("i", "b", "l", "enter")).toContain("Sexton 18/24");
});

test("a jump says why it would miss a monster that is right under the hole", () => {
  const desk = loft("#..@OO.#", { below: CRYPT.replace("K.N._", "K.N.."), under: { K: "_" } }).press("l");
  expect(prompt(desk)).toContain("You miss the Sexton: no jump ends on the altar.");
  expect(prompt(loft("#..@OO.#").press("l"))).not.toContain("You miss");
});

test("a jump asks, with what the player lands on and what can reach them", () => {
  const desk = loft("#..@OO.#").press("l");
  expect(prompt(desk)).toMatch(
    /^Jump down to the next floor\? You would take 0\. You arrive on bare ground, on the Sexton, for 4\. In the room: Sexton, brute, awake\. Can reach you: Sexton/,
  );
  expect(overlay(desk).hole).toEqual(HOLE);
});

test("a climb asks, and neither a held Enter nor any other key answers", () => {
  const atFoot = () => loft("#..@9..#", { below: CRYPT.replace("K.N", "6..") }).press("l", "enter");
  expect(atFoot().screen).toContain("Enter climb the chain");
  const desk = atFoot().hold("enter", 20);
  expect([desk.game.currentFloor, prompt(desk)]).toEqual([
    1,
    expect.stringContaining("Climb the chain? You would take 0."),
  ]);
  expect(desk.press("y").game.currentFloor).toBe(1);
  expect(desk.press("enter", "enter").game.currentFloor).toBe(0);
});

test("someone who taps a latched Enter is told to let go", () => {
  const desk = deskAt("#@#", { under: { "@": ">" } })
    .press("enter")
    .after(400, "enter");
  expect(desk.screen).not.toContain("let go");
  expect([desk.after(400, "enter").screen, desk.turn]).toEqual([expect.stringContaining("let go"), 1]);
});

test("the landing is told in order and summed up, and the player lands last", () => {
  const desk = loft(undefined, { pack: ["bomb"] }).press("s", "l", "i", "b", "tab", "enter", "l", "l", "enter");
  expect(lastTurn(desk).join(" ")).toMatch(
    /^You drop to floor 2.*A boulder crashes down\. It crushes the Sexton for 6\..*A bomb drops in\. The blast hits the Sexton for 6\..*All told, from 2 things: 18 damage\. You land on the Sexton for 4\./,
  );
});

test("a landing out of sight is told whole, and says where", () => {
  const below = "############\n#......#...#\n#...N..+..<#\n#......#...#\n############";
  const roomsBelow = [
    { x: 1, y: 1, width: 6, height: 3 },
    { x: 8, y: 1, width: 3, height: 3 },
  ];
  const desk = loft(undefined, { below, roomsBelow, under: { "@": ">" } }).press("s", "l", "enter");
  expect(lastTurn(desk)).toEqual([
    "You go down to floor 2 of the Barrow.",
    expect.stringMatching(/^In the room \d west/),
    "A boulder crashes down.",
    "It crushes the brute for 6.",
    "The brute wakes.",
    "All told, from 1 thing: 6 damage.",
  ]);
});

test("a trip lets itself out of a vault", () => {
  const below = "##########\n#.....E..#\n#.....L..#\n#.....E.<#\n##########";
  const desk = loft("#..@O..#", { below, vaults: [{ x: 1, y: 1, width: 5, height: 3 }] }).press("l", "enter", "<");
  expect(desk.game.view().player.position).toEqual({ x: 8, y: 3 });
});

test("a drop that would hurt is pointed out, and a keeper is introduced from above", () => {
  const taught = { preferences: { hints: true } };
  expect(loft(undefined, {}, taught).lastMessage).toContain(
    "it lands below when you get there: the Sexton takes 6 of its 24.",
  );
  expect(loft("#..@OO.#", {}, taught).lastMessage).toStartWith("The Sexton guards the seal below.");
});

test("the atlas leads from the doorstep to the Foundry, with no step typed", () => {
  for (const seed of ["down-1", "down-2"]) {
    const desk = new Desk(new Game({ seed, noMonsters: true }));
    for (let trips = 0; trips < 40 && desk.game.view().zone !== "boss"; trips++) {
      if (desk.lastMessage === "Enter takes you on.") desk.press("enter");
      else {
        desk.press("m");
        while (!/► +Foundry/.test(desk.screen)) desk.press("down");
        desk.press("enter");
      }
    }
    expect(desk.game.view().route).toHaveLength(5);
  }
});

test("exploring stops on finding the room over a keeper", () => {
  const desk = deskAt("#.....#..# #...O.+@.# #.....#..#", { below: CRYPT, asleep: true }).press("o");
  expect(desk.lastMessage).toBe("You stop: the Sexton is right under this room.");
});

test("the boss's fall is foretold and told, and its empty arena asks nothing", () => {
  const below = "############\n#<.[.......#\n#..#.......#\n#..#.......#\n############";
  const rows = "#.@[.F....># #..#.......# #..#.......#";
  const desk = deskAt(rows, {
    zone: "boss",
    below,
    healthOf: { boss: (2 * MONSTERS.boss.health) / 3 + 1 },
    health: 99,
  }).press("l", "l", "enter");
  expect(prompt(desk.press("tab"))).toMatch(/Strike: The Bellfounder takes \d and falls/);
  expect(lastTurn(desk.press("enter"))).toContain(
    "The Bellfounder breaks through the floor! It waits below until you follow.",
  );
  const { turn } = desk.press("h");
  expect(desk.press("l").turn).toBe(turn + 1);
});

test("the Tumbler's climb from under a hole is offered, and asks", () => {
  const desk = loft("#..@O..#", { patches: [HEROES.tumbler], below: CRYPT.replace("K.N", "...") }).press("l", "enter");
  expect(desk.screen).toContain("Enter climb up");
  expect([prompt(desk.press("enter")), desk.game.currentFloor]).toEqual([expect.stringMatching(/^Climb up/), 1]);
});

test("a treasure chest offers its relics, and promises no seal", () => {
  const desk = deskAt("#@.#", { under: { "@": TERRAIN[TileType.Reliquary].ascii } });
  expect(desk.screen).toContain("Enter choose a relic");
  expect(desk.press("enter").screen).not.toContain("The seal");
  expect(desk.press("a").lastMessage).toStartWith("You take the ");
});

test("landings in two rooms have one total, in the log as in the top row", () => {
  const below = "############\n#......#...#\n#...N..+..<#\n#......#...#\n############";
  const roomsBelow = [
    { x: 1, y: 1, width: 6, height: 3 },
    { x: 8, y: 1, width: 3, height: 3 },
  ];
  const desk = deskAt("#........# #@.0O..CO# #........#", { below, roomsBelow, under: { "@": ">" } });
  for (const x of [3, 7]) {
    desk.session.travel({ to: "fetch", from: { x, y: 2 }, at: { x: x + 1, y: 2 }, how: "drop" });
    while (desk.session.autoTravel.isUnderWay) desk.session.autoTravel.advance();
  }
  const told = lastTurn(desk.press(">", "enter")).filter((text) => /^(All told|In this room)/.test(text));
  expect(told).toEqual(["In this room:", "All told, from 2 things: 6 damage."]);
  expect(desk.screen.split("\n")[0]).toContain(" 6 damage");
});

test("a room below that has too many to name names the first, and gives no bare letters", () => {
  const below = "##########\n#.rkaj.q.#\n#...N..f<#\n#.B......#\n##########";
  expect(loft("#..@O..#", { below }).screen).toMatch(/and(\s|[^│]*│ )more/);
});
