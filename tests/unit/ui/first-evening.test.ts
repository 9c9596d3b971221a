import { expect, test } from "bun:test";
import { TERRAIN } from "../../../src/content/terrain";
import { Game } from "../../../src/game/game";
import { TileType } from "../../../src/map/tile";
import { Desk } from "../../support/desk";
import { clickTile } from "../../support/pointer";
import { brawl } from "../../support/random-play";
import { deskAt } from "../../support/row";

const TAUGHT = { preferences: { hints: true } };
const tips = (desk: Desk) => desk.session.journal.messages.filter(({ tone }) => tone === "notice");

test("a rat on the diagonal can be struck without a keypad or vi keys, and the screen says how", () => {
  const desk = deskAt("#r..# #.@.#", {}, TAUGHT);
  expect(desk.screen).toContain("Press [f] to strike the rat");
  expect(desk.screen).toContain("f strike");
  expect(desk.press("f").lastMessage).toBe("You kill the rat.");
  expect(deskAt("#r..# #.@.#").press("tab", "enter").lastMessage).toBe("You kill the rat.");
  expect([desk.press("f").turn, desk.lastMessage]).toEqual([1, "There is nothing in reach to strike."]);
});

test.each([
  [["up", "left"], 1, 1],
  [["right", "up"], 3, 1],
  [["down", "right"], 3, 3],
  [["up", "down", "left"], 1, 3],
])("Space and %j make one diagonal step", (arrows, x, y) => {
  const desk = deskAt("#...# #.@.# #...#").press("space", ...arrows);
  expect([desk.turn, desk.game.view().player.position]).toEqual([1, { x, y }]);
});

test("the diagonal is offered when it is the only way off the marks", () => {
  const desk = deskAt("#.@...B# #.#.####", {}, TAUGHT).press(".");
  expect(desk.screen).toContain("Space diagonal");
  expect(deskAt("#.@...B# #......#").press(".").screen).not.toContain("Space diagonal");
});

test("Tab and Enter shove along a diagonal", () => {
  const desk = deskAt("#O...# #.r..# #..@r#").press("s", "tab");
  expect(desk.screen).toContain("Enter shove northwest");
  desk.press("enter");
  expect(desk.game.view().falling).toHaveLength(1);
});

test("the first tip shows its keys as keys", () => {
  expect(new Desk(new Game({ seed: "tips" }), TAUGHT).lastMessage).toStartWith("Press [>] to walk");
});

test("a shove or a hook that would end a fight is pointed out", () => {
  expect(deskAt("#@kO.#", {}, TAUGHT).lastMessage).toBe(
    "A shove would send the skeleton down the hole: press [s], then [Right].",
  );
  expect(deskAt("#@.O.k#", { pack: ["hook"] }, TAUGHT).lastMessage).toStartWith(
    "The hook would drag the skeleton down",
  );
});

test("no tip but the one about marks comes on the turn after another", () => {
  let given = 0;
  for (let seed = 0; seed < 20; seed++) {
    const desk = new Desk(brawl(`tips-${seed}`), TAUGHT);
    for (let turn = 0; turn < 12; turn++) desk.press("f", ".");
    const turns = tips(desk).flatMap(({ turn, text }) => (text.startsWith("Tiles marked") ? [] : turn));
    given += turns.length;
    expect(turns.filter((turn, index) => turn - turns[index - 1] < 2)).toEqual([]);
  }
  expect(given).toBeGreaterThan(30);
});

test.each([
  ["HP 20", "Your health."],
  ["Stay and take", "still on this tile"],
  ["Sword", "Sword. "],
  ["difficulty 1", "How hard the run is"],
  ["you'd take", "each move would cost"],
  ["claws: ", "The number is its damage."],
])("pointing at %j explains it", (word, meaning) => {
  const desk = deskAt("#@k..#");
  const rows = desk.screen.split("\n");
  const y = rows.findIndex((row) => row.includes(word));
  expect(desk.screen).not.toContain(meaning);
  desk.read(1000, [{ kind: "mouse", action: "move", x: rows[y].indexOf(word), y }]);
  expect(
    desk.screen
      .split("\n")
      .slice(19)
      .map((row) => row.slice(0, 69).trim())
      .join(" "),
  ).toContain(meaning);
});

test("the hook's cursor starts on the monster that the tip names, though another is nearer", () => {
  const desk = deskAt("#@..O.k# #...r..#", { pack: ["hook"] }, TAUGHT);
  expect(desk.lastMessage).toStartWith("The hook would drag the skeleton down");
  expect(desk.press("a", "enter").game.view().falling).toMatchObject([{ kind: "skeleton" }]);
});

test("a stack that is picked up is counted", () => {
  const desk = deskAt("#@.#", { pack: [{ kind: "draught", count: 2 }] });
  expect(desk.press("d", "q", "right", "left", "g").lastMessage).toBe("You pick up potion x2. Heals 6.");
  expect(deskAt("#@*#", { pack: ["draught"], items: ["draught"] }).press("right").lastMessage).toBe(
    "You pick up a potion. Heals 6.",
  );
});

test("a walk that ends on something that cannot be used just now says what it is, and why", () => {
  const walk = (health) => clickTile(deskAt("#@..$#", { health, maxHealth: 20 }), { x: 4, y: 1 });
  expect(walk(20).lastMessage).toBe("You arrive at the shrine. You are not hurt, so it would be wasted.");
  expect([walk(5).lastMessage, walk(5).screen]).toEqual(["You arrive.", expect.stringContaining("Enter heal")]);
});

test("the tip about a treasure chest says where it is", () => {
  const desk = deskAt(`#@..${TERRAIN[TileType.Reliquary].ascii}#`, {}, TAUGHT);
  expect(desk.lastMessage).toStartWith("A treasure chest (3 east) offers three relics.");
});
