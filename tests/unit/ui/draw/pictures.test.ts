import { expect, test } from "bun:test";
import { playGame } from "../../../../src/auto/bots/play";
import { Game } from "../../../../src/game/game";
import { TRUE_COLOUR } from "../../../../src/terminal/colour";
import { backgroundOf, foregroundOf } from "../../../../src/terminal/style";
import { PAINTS } from "../../../../src/ui/sprites/paints";
import { SIGNALS } from "../../../../src/ui/sprites/signals";
import { hex } from "../../../../src/ui/theme/colours";
import { Desk } from "../../../support/desk";
import { expectScreensToFit } from "../../../support/fitting";
import { clickOn } from "../../../support/pointer";
import { brawl } from "../../../support/random-play";
import { stage } from "../../../support/stage";

const LARGE = { columns: 160, rows: 48, colours: TRUE_COLOUR } as const;
const HALL = "############\n#..........#\n#.@......r.#\n#..........#\n############";
const LONG = `${"#".repeat(40)}\n#@${".".repeat(37)}#\n${"#".repeat(40)}`;

/** The cells of the frame last drawn that the pointer takes for a tile. */
function cellsOf({ renderer }: Desk, tile) {
  const foot = renderer.cellOf(tile);
  const near = Array.from({ length: 32 * 16 }, (_, at) => ({ x: foot.x - 16 + (at % 32), y: foot.y - 8 + (at >> 5) }));
  return near.filter((cell) => Bun.deepEquals(renderer.pointedAt(cell).tile, { x: tile.x, y: tile.y }));
}

function seenOn(desk: Desk, tile, grid = desk.grid) {
  const cells = cellsOf(desk, tile).map(({ x, y }) => y * grid.width + x);
  return {
    text: cells
      .map((at) => String.fromCodePoint(grid.glyphs[at]))
      .join("")
      .replace(/[▀▄ ]/g, ""),
    colours: cells.flatMap((at) => [foregroundOf(grid.styles[at]), backgroundOf(grid.styles[at])]),
  };
}

const tileSize = (desk: Desk) => desk.grid && Math.sqrt(2 * cellsOf(desk, desk.session.view.player.position).length);

test.each([
  [{ columns: 120, rows: 36, colours: 256 }, 8],
  [{}, 8],
  [{ columns: 200, rows: 60 }, 12],
  [{ columns: 100, rows: 30, tiles: "pictures" }, 6],
  [{ palette: "light" }, 8],
])("with %j a tile is a picture of %d pixels a side", (look, size) => {
  expect(tileSize(new Desk(stage(HALL).game, { ...LARGE, ...look }))).toBe(size);
});

test.each([
  { columns: 100 },
  { rows: 30 },
  { colours: 16 },
  { unicode: false },
  { tiles: "wide" },
  { tiles: "narrow" },
])("with %j the map is in letters", (look) =>
  expect(new Desk(stage(HALL).game, { ...LARGE, ...look }).screen).toContain("@"),
);

test("at any size the cursor rests on the player's tile, and every screen fits", () => {
  const sizes = [80, 116, 137, 161, 301].flatMap((columns) => [24, 31, 35, 48, 90].map((rows) => ({ columns, rows })));
  for (const [index, size] of sizes.entries()) {
    const game = index % 4 ? brawl(`size-${index}`) : new Game({ seed: "size" });
    const desk = new Desk(game, { ...size, tiles: "pictures", preferences: { hints: true } });
    expect(desk.renderer.pointedAt(desk.grid.cursor).tile).toEqual(game.view().player.position);
    expectScreensToFit(desk, size);
  }
}, 60_000);

test("a click on any corner of a tile goes there", () => {
  for (const corner of [0, 7, 24, 31]) {
    const desk = new Desk(stage(HALL, { asleep: true }).game, LARGE);
    const { x, y } = desk.grid && cellsOf(desk, { x: 4, y: 3 })[corner];
    expect(desk.click(x, y).game.view().player.position).toEqual({ x: 4, y: 3 });
  }
});

test("the frame holds still while the player walks about a room", () => {
  const desk = new Desk(stage(HALL.replace("r", ".")).game, LARGE);
  const corners = [..."lllkllljjhh"].map((key) => desk.press(key).grid && desk.renderer.cellOf({ x: 1, y: 1 }));
  expect(new Set(corners.map((corner) => JSON.stringify(corner))).size).toBe(1);
});

test("looking far off moves the frame there and says where the player is, and Esc brings it back", () => {
  const desk = new Desk(stage(LONG).game, LARGE);
  for (const key of [..."l".repeat(30), "x", ..."h".repeat(28)]) desk.press(key).grid;
  expect(desk.renderer.pointedAt(desk.grid.cursor).tile).toEqual({ x: 3, y: 1 });
  expect(desk.screen).toContain("→ you");
  expect(desk.press("escape").screen).not.toContain("→ you");
  expect(desk.renderer.pointedAt(desk.grid.cursor).tile).toEqual({ x: 31, y: 1 });
});

test("in play, every monster in sight is whole in the frame or named at its edge, and the frame seldom moves", () => {
  const { commands } = playGame({ seed: "framed", style: "casual" });
  const desk = new Desk(new Game({ seed: "framed" }), { columns: 120, rows: 36 });
  const counts = { whole: 0, named: 0, moves: 0, turns: 0 };
  let corner: unknown;
  for (const command of commands.slice(0, Math.min(250, commands.length - 1))) {
    desk.session.perform(command);
    const [size, { monsters, rules }] = [tileSize(desk), desk.session.view];
    const { grid } = desk.renderer.layers.find(({ name }) => name === "map");
    const map = Array.from({ length: grid.height }, (_, y) => grid.line(y)).join("\n");
    for (const { position, monster, mind } of monsters) {
      const isWhole = 2 * cellsOf(desk, position).length === size * size;
      if (mind.awake) counts[isWhole ? "whole" : "named"]++;
      if (!isWhole) expect(map).toMatch(new RegExp(`[←→↑↓] ${rules.monsters[monster].name}`));
    }
    const now = desk.renderer.pointedAt({ x: 48, y: 14 }).tile;
    counts.moves += Number(!Bun.deepEquals(now, corner));
    counts.turns++;
    corner = now;
  }
  expect(counts.whole).toBeGreaterThan(5 * counts.named);
  expect(counts.whole).toBeGreaterThan(30);
  expect(counts.moves).toBeLessThan(counts.turns / 3);
}, 60_000);

test("one that is too far off for the frame is named at its edge", () => {
  const rows = ["#####", "#.a.#", ...Array(6).fill("#...#"), "#.@.#", ...Array(6).fill("#...#"), "#.r.#", "#####"];
  const { screen } = new Desk(stage(rows.join("\n")).game, { columns: 120, rows: 36 });
  expect(screen).toMatch(/↑ archer|↓ rat/);
});

test("Z, or a click on its name, shows the whole floor in letters, and then pictures again, and takes no turn", () => {
  const desk = new Desk(stage(HALL).game, LARGE);
  expect(desk.screen).not.toContain("@");
  expect(desk.press("Z").screen).toContain("@");
  expect(clickOn(desk, ({ isWholeFloorSwitch }) => isWholeFloorSwitch).screen).not.toContain("@");
  expect(desk.press("x", "Z").screen).toContain("@");
  expect(desk.turn).toBe(0);
});

test("a wind-up shows its way and its tiles, a marked hole is still a hole, and a monster has its health", () => {
  const desk = new Desk(stage("########\n#@.O..a#\n########").game, LARGE).press(".");
  const [player, floor, hole, archer] = [1, 2, 3, 6].map((x) => seenOn(desk, { x, y: 1 }));
  expect(archer.text).toBe(`!←${desk.session.view.monsters[0].health.current}`);
  for (const tile of [player, floor, hole]) expect(tile.colours).toContain(SIGNALS.mark[0]);
  expect([player.text, hole.text]).toEqual(["!", "!"]);
  expect(hole.colours).toContain(PAINTS.z[0]);
});

const OVER_A_BRUTE = "#########\n#.......#\n#.@0O...#\n#.......#\n#########";
const below = "#########\n#.......#\n#....N..#\n#..r...<#\n#########";

test("what is below is a teal shadow with an arrow, and an aimed drop says what it would do to it", () => {
  const desk = new Desk(stage(OVER_A_BRUTE, { below, asleep: true }).game, LARGE);
  expect(seenOn(desk, { x: 5, y: 2 }).colours).toContain(SIGNALS.shadow[0]);
  expect(seenOn(desk, { x: 7, y: 1 }).colours).not.toContain(SIGNALS.shadow[0]);
  expect(seenOn(desk, { x: 5, y: 2 }).text).toBe("↓");
  desk.press("e");
  expect([seenOn(desk, { x: 5, y: 2 }).text, seenOn(desk, { x: 3, y: 3 }).text]).toEqual(["-6", "dies"]);
});

test("what is in sight is named beside the map, in pictures and in letters, unless hints are off", () => {
  const { game } = stage("#######\n#@.C.O#\n#######");
  for (const size of [LARGE, {}]) {
    expect(new Desk(game, { ...size, preferences: { hints: true } }).screen).toMatch(/oil cask( |$)/m);
    expect(new Desk(game, size).screen).not.toContain("oil cask");
  }
});

test("the pack shows a portrait of what is selected, in pictures only", () => {
  const paintsIn = (look, ...keys: string[]) => {
    const desk = new Desk(stage(HALL, { pack: ["poppy", "hook"] }).game, { ...LARGE, ...look }).press("i", ...keys);
    const { styles } = desk.grid && desk.renderer.layers.find(({ name }) => name === "panel").grid;
    return [...styles].map(backgroundOf).includes(PAINTS.p[0]);
  };
  expect([paintsIn({}), paintsIn({}, "down"), paintsIn({ tiles: "wide" })]).toEqual([true, false, false]);
});

test("in a landing a thing grows as it falls, the frame shakes and comes to rest, and the damage is in large figures", () => {
  const { game } = stage(OVER_A_BRUTE, { below, asleep: true, under: { "@": ">" } });
  const desk = new Desk(game, { ...LARGE, preferences: { animation: true } });
  desk.press("e", "enter", ">", "enter");
  const frames = Array.from({ length: 70 }, (_, frame) => {
    const effects = desk.session.motion.at(30 * frame);
    desk.renderer.draw(desk.session.picture(), effects);
    const { styles } = desk.renderer.layers.find(({ name }) => name === "map").grid;
    const count = (colour: number) =>
      styles.filter((look) => [foregroundOf(look), backgroundOf(look)].includes(colour)).length;
    const isFalling = effects.flourishes.some(({ is }) => is === "fall");
    const corner = JSON.stringify(desk.renderer.cellOf({ x: 3, y: 2 }));
    return { isFalling, stone: count(PAINTS.g[0]), figures: count(hex(0xfff000)), corner };
  });
  const falling = frames.filter(({ isFalling }) => isFalling);
  expect(falling.at(-1).stone).toBeGreaterThan(2 * falling[0].stone);
  expect(new Set(frames.map(({ corner }) => corner)).size).toBeGreaterThan(2);
  expect(frames.at(-1).corner).toBe(frames[0].corner);
  expect([frames[0].figures, frames.some(({ figures }) => figures > 10)]).toEqual([0, true]);
});
