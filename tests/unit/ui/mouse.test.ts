import { expect, test } from "bun:test";
import { Desk } from "../../support/desk";
import { clickHint, clickOn, clickTile } from "../../support/pointer";
import { deskAt } from "../../support/row";
import { stage } from "../../support/stage";

const where = (desk: Desk) => desk.game.view().player.position;

test("a click on @ uses what is underfoot, or else waits", () => {
  expect(clickTile(deskAt("#@.#"), { x: 1, y: 1 }).turn).toBe(1);
  expect(clickTile(deskAt("#@.#", { under: { "@": ">" } }), { x: 1, y: 1 }).game.currentFloor).toBe(1);
});

test.each([
  ["beside", "#@>..#", 2],
  ["far from", "#@..>#", 4],
])("a double click on stairs %s the player walks there and does no more", (_, row, x) => {
  const desk = clickTile(deskAt(row), { x, y: 1 });
  clickTile(desk, { x, y: 1 }, 250);
  expect([desk.game.currentFloor, desk.turn]).toEqual([0, x - 1]);
  expect(clickTile(desk, { x, y: 1 }).game.currentFloor).toBe(1);
});

test("a double click does not answer the question that it raises", () => {
  const desk = clickHint(deskAt("#@r#", { under: { "@": ">" }, health: 1 }), "Enter");
  expect(clickHint(desk, "Enter", 250).turn).toBe(0);
  expect(clickHint(desk, "Esc no").screen).not.toContain("would kill you");
});

test("a click on a monster strikes it from as far as the weapon reaches, and otherwise takes one step", () => {
  expect(clickTile(deskAt("#@.r#", { weapon: "spear" }), { x: 3, y: 1 }).lastMessage).toBe("You kill the rat.");
  expect(clickTile(deskAt("#@.....r#"), { x: 7, y: 1 }).turn).toBe(1);
});

test("blows can be clicked out", () => {
  const desk = deskAt("#@r#", { healthOf: { rat: 99 } });
  for (let blow = 0; blow < 3; blow++) clickTile(desk, { x: 2, y: 1 }, 200);
  expect(desk.turn).toBe(3);
});

test("a click on what is dragged changes places with it, as a step does", () => {
  const desk = new Desk(stage("#####\n#0@.#\n#####").play("lift west").game);
  expect(where(clickTile(desk, { x: 1, y: 1 }))).toEqual({ x: 1, y: 1 });
});

test("a click on a far hole walks up to it", () => {
  expect(where(clickTile(deskAt("#@...O.#"), { x: 5, y: 1 }))).toEqual({ x: 4, y: 1 });
});

test("the grid, the sidebar, a shove's list and the help's tabs all take clicks", () => {
  const fight = () => deskAt("#.@k..# #.....#", { pack: ["draught", "sling"] });
  expect(where(clickOn(fight(), ({ direction }) => direction === "southwest"))).toEqual({ x: 1, y: 2 });
  expect(clickOn(fight(), ({ monster }) => monster !== undefined).screen).toContain("You hit the skeleton");
  expect(clickOn(fight(), ({ slot }) => slot === 1).screen).toMatch(/► s {2}sling/);
  expect(clickOn(clickHint(fight(), "s shove"), ({ promptLine }) => promptLine === 1).screen).toContain("is shoved");
  expect(clickOn(clickHint(fight(), "? help"), ({ tab }) => tab === 3).screen).toContain("[Floors]");
});

test("pointing never hides the grid of costs", () => {
  const desk = deskAt("#.@k..# #.....#");
  const { cursor } = desk.grid;
  desk.read(1000, [{ kind: "mouse", action: "move", x: cursor.x + 1, y: cursor.y }]);
  expect(desk.screen).toContain("Strike: The skeleton takes 3.");
  expect(desk.screen).toContain("you'd take");
});

test("a click on a far monster does not step into a blow, and says what the step would cost", () => {
  const desk = clickTile(deskAt("#@.k#"), { x: 3, y: 1 });
  expect([desk.turn, desk.lastMessage]).toEqual([
    0,
    "A step east would cost 3 health. Click the tile beside you to take it.",
  ]);
  expect(clickTile(desk, { x: 2, y: 1 }).game.view().player.health.current).toBe(17);
});

test.each([
  ["i", "Pack 1/6"],
  ["d", "Put down what?"],
])("a click outside what %j opens closes it, and does nothing else", (key, title) => {
  const desk = deskAt("#@..#", { pack: ["draught"] }).press(key);
  expect(desk.screen).toContain(title);
  desk.click(20, 20);
  expect([desk.screen.includes(title), desk.turn]).toEqual([false, 0]);
});

test("a click outside an ending leaves it up", () => {
  const desk = deskAt("#@k#", { health: 1 }).press(".", "enter").click(70, 8);
  expect([desk.screen.includes("You died"), desk.requests]).toEqual([true, []]);
});

test("a pack that a crowd has squeezed into one row is still opened by a click on a letter", () => {
  const pack = ["draught", "hook", "sling", "bomb", "pick", "rope"];
  const desk = new Desk(stage("#########\n#rrrrrrr#\n#rrrrrrr#\n#...@...#\n#########", { pack }).game);
  const rows = desk.screen.split("\n");
  const y = rows.findIndex((row) => row.includes(" q1 h1 s2"));
  const { panel } = desk.click(rows[y].indexOf("s2"), y).session.picture().overlay;
  expect([panel?.title, panel?.selected]).toEqual(["Pack 6/6", 2]);
});
