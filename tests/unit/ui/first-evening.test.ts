import { expect, test } from "bun:test";
import { HERO_IDS } from "../../../src/content/heroes";
import { RUNGS } from "../../../src/content/rungs";
import { TERRAIN } from "../../../src/content/terrain";
import { Game } from "../../../src/game/game";
import { DIRECTIONS } from "../../../src/map/geometry";
import { TileType } from "../../../src/map/tile";
import { capitalised } from "../../../src/ui/text";
import { Desk } from "../../support/desk";
import { clickOn, clickTile } from "../../support/pointer";
import { brawl } from "../../support/random-play";
import { deskAt } from "../../support/row";
import { stage } from "../../support/stage";

const TAUGHT = { preferences: { hints: true } };
const tips = (desk: Desk) => desk.session.journal.messages.filter(({ tone }) => tone === "notice");

test("a rat on the diagonal can be struck without a keypad or vi keys, and the screen says how", () => {
  const desk = deskAt("#r..# #.@.#", {}, TAUGHT);
  expect(desk.screen).toContain("Press [f] to strike the rat");
  expect(desk.screen).toContain("f strike");
  expect(desk.press("f").lastMessage).toBe("You kill the rat.");
  expect(deskAt("#r..# #.@.#").press("tab", "enter").lastMessage).toBe("You kill the rat.");
  expect([desk.press("f").turn, desk.lastMessage]).toEqual([
    1,
    "There is nothing in reach to strike. Walk up to it first.",
  ]);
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

test("no tip but those about marks and bracing comes on the turn after another", () => {
  let given = 0;
  for (let seed = 0; seed < 20; seed++) {
    const desk = new Desk(brawl(`tips-${seed}`), TAUGHT);
    for (let turn = 0; turn < 12; turn++) desk.press("f", ".");
    const turns = tips(desk).flatMap(({ turn, text }) =>
      /^Tiles marked|is braced|: (pay|take|beat) /.test(text) ? [] : turn,
    );
    given += turns.length;
    expect(turns.filter((turn, index) => turn - turns[index - 1] < 2)).toEqual([]);
  }
  expect(given).toBeGreaterThan(30);
}, 30_000);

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
  expect(desk.lastMessage).toStartWith("A treasure chest (3 east) holds three relics: powers that last the run.");
});

test("a stop names every monster and find that caused it", () => {
  const desk = deskAt("#####...r# #@..+.$.r# #####...k#", { asleep: true }).press("o");
  expect(desk.lastMessage).toBe("You stop: 2 rats and a skeleton are in sight; you have found the shrine.");
});

test("a trip that is barred names what is in the way, and what to press", () => {
  expect(deskAt("#@.....r.>#", { asleep: true }).press(">").lastMessage).toBe(
    "The rat, 6 east, is in the way. Go on with the arrows, or wait with . and ask again.",
  );
  expect(deskAt("#r@k#").press("o").lastMessage).toBe(
    "Not with the rat and the skeleton coming at you. The arrows move, and f strikes.",
  );
});

test.each([...HERO_IDS])("the %s's opening, and the sign on the way in, are on the screen whole", (hero) => {
  const desk = new Desk(new Game({ seed: `opening-${hero}`, hero }), TAUGHT);
  const log = () => desk.screen.split("\n").slice(19, 23).join(" ").replace(/\s+/g, " ");
  const unshown = () =>
    desk.session.journal.messages.filter(({ turn, text }) => turn === desk.turn && !log().includes(text));
  expect(unshown()).toEqual([]);
  desk.press(">");
  expect([desk.turn > 0, unshown()]).toEqual([true, []]);
  desk.press("enter");
  expect([desk.game.view().floor.rooms.length > 0, unshown()]).toEqual([true, []]);
});

test("a click takes a relic only when it is the second on that row, and not half of a double click", () => {
  const desk = deskAt("#@.#", { under: { "@": TERRAIN[TileType.Reliquary].ascii } }).press("enter");
  const { offer } = desk.game.view();
  const click = (row: number, ms?: number) =>
    clickOn(desk, ({ line }) => line === row, ms).game.view().player.hero.relics;
  expect([click(1), click(1, 200), click(2), click(2)]).toEqual([[], [], [], [offer[1]]]);
});

test("a key that is held for half a second before it repeats takes back one turn, and taps take one each", () => {
  const desk = deskAt("#@.......#", { patches: [RUNGS[0]] }).press(..."llllll");
  const x = () => desk.game.view().player.position.x;
  desk.after(1000, "backspace").after(500, "backspace");
  for (let repeat = 0; repeat < 9; repeat++) desk.after(33, "backspace");
  expect(x()).toBe(6);
  desk.after(1000, "backspace").after(300, "backspace").letGo().after(300, "backspace").letGo();
  expect(x()).toBe(3);
});

test.each([
  [80, 24],
  [160, 48],
])("at %ix%i the lessons are offered until the first key, which is played", (columns, rows) => {
  const open = (isNewcomer = true) => new Desk(new Game({ seed: "first" }), { ...TAUGHT, columns, rows, isNewcomer });
  const [desk, OFFER] = [open(), "Press Shift+P for a one-minute lesson"];
  expect(desk.screen).toContain(OFFER);
  expect(desk.screen).toMatch(/Go down through three dungeons.*powers\..*to go in\./s);
  expect([desk.press("right").turn, desk.screen.includes(OFFER)]).toEqual([1, false]);
  const clicked = open();
  const y = clicked.screen.split("\n").findIndex((row) => row.includes(OFFER));
  expect(clicked.click(clicked.grid.line(y).indexOf(OFFER), y).requests).toEqual(["playLesson"]);
  expect(open(false).screen).not.toContain(OFFER);
});

test("the offer of lessons hides no cell of the map in letters", () => {
  const mapOf = (isNewcomer: boolean) =>
    new Desk(new Game({ seed: "first" }), { ...TAUGHT, isNewcomer }).screen.split("\n").slice(0, 19);
  expect(mapOf(true)).toEqual(mapOf(false));
});

test("eight shoves are told under the map, and Tab brings up each", () => {
  const desk = deskAt("#.....# #.krk.# #.r@r.# #.krk.# #.....#");
  const mapOf = () =>
    desk.screen
      .split("\n")
      .slice(1, 19)
      .map((row) => row.slice(0, 56));
  const map = mapOf();
  desk.press("s");
  for (const direction of DIRECTIONS) {
    expect([mapOf(), desk.screen]).toEqual([map, expect.stringContaining(` ${capitalised(direction)}: The `)]);
    desk.press("tab");
  }
});

test("a long forecast leaves both the player and a far cursor in view", () => {
  const desk = new Desk(stage(["#####", ...Array(14).fill("#...#"), "#.@.#", "#####"].join("\n")).game);
  const picture = desk.session.picture();
  const prompt = [..."abcdef"].map((letter) => [`Line ${letter}.`]);
  const cursor = { x: 2, y: 2 };
  const grid = desk.renderer.draw({ ...picture, overlay: { ...picture.overlay, prompt, cursor } });
  const rows = Array.from({ length: grid.height }, (_, y) => grid.line(y));
  const [player, aimed] = [picture.view.player.position, cursor].map((tile) => desk.renderer.cellOf(tile));
  expect(rows.join("\n")).toMatch(/Line a\..*Line f\./s);
  expect([rows[player.y][player.x], desk.renderer.pointedAt(aimed)]).toEqual(["@", { tile: cursor }]);
});

test("a forecast that is too long for the log takes the map's last rows, and leaves the fight in view", () => {
  const desk = deskAt("#@.+#");
  const mapOf = (screen: string) => screen.split("\n").slice(1, 17);
  const picture = desk.session.picture();
  const prompt = [..."abcde"].map((letter) => [`Line ${letter}.`]);
  const before = mapOf(desk.screen);
  const grid = desk.renderer.draw({ ...picture, overlay: { ...picture.overlay, prompt } });
  const screen = Array.from({ length: grid.height }, (_, y) => grid.line(y).trimEnd()).join("\n");
  expect([mapOf(screen), screen]).toEqual([before, expect.stringMatching(/Line a.*Line e/s)]);
});
