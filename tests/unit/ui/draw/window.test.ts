import { expect, test } from "bun:test";
import { detectCapabilities } from "../../../../src/cli/capabilities";
import { Game } from "../../../../src/game/game";
import { TileType } from "../../../../src/map/tile";
import { channelsOf, TRUE_COLOUR } from "../../../../src/terminal/colour";
import type { Grid } from "../../../../src/terminal/grid";
import { backgroundOf } from "../../../../src/terminal/style";
import { DEFAULT_PREFERENCES } from "../../../../src/ui/preferences";
import { Renderer } from "../../../../src/ui/renderer";
import { lookFor } from "../../../../src/ui/theme/look";
import { Desk } from "../../../support/desk";
import { expectScreensToFit } from "../../../support/fitting";
import { clickOn } from "../../../support/pointer";
import { brawl } from "../../../support/random-play";
import { stage } from "../../../support/stage";

const LARGE = { columns: 160, rows: 48, colours: TRUE_COLOUR, tiles: "wide" } as const;
const SIZES = [80, 103, 135, 136, 160, 301].flatMap((columns) =>
  [24, 29, 30, 36, 41, 48, 90].map((rows) => ({ columns, rows })),
);
const HALL = "############\n#..........#\n#.@......r.#\n#..........#\n############";

function underCursor({ grid }: Desk): string {
  return grid.line(grid.cursor.y)[grid.cursor.x];
}

test("in letters at any size the cursor rests on the only @, which the pointer finds, and every screen fits", () => {
  for (const [index, size] of SIZES.entries()) {
    const desk = new Desk(index % 4 ? brawl(`size-${index}`) : new Game({ seed: "size" }), {
      ...size,
      tiles: "wide",
      colours: index % 3 ? 256 : 16,
    });
    expect([underCursor(desk), desk.screen.split("@").length]).toEqual(["@", 2]);
    expect(desk.renderer.pointedAt(desk.grid.cursor).tile).toEqual(desk.game.view().player.position);
    expectScreensToFit(desk, size);
  }
}, 60_000);

test.each([
  [{ columns: 135 }, 1],
  [{ columns: 136 }, 2],
  [{ columns: 160, tiles: "narrow" }, 1],
])("with %j a tile is %d cells wide, for the pointer and the aiming cursor too", (look, width) => {
  const desk = new Desk(stage(HALL, { asleep: true }).game, { ...LARGE, ...look });
  const { x, y } = desk.grid.cursor;
  expect(desk.press("x", "l", "l").grid.cursor.x - desk.press("escape").grid.cursor.x).toBe(2 * width);
  desk.click(x + 2 * width - 1, y + 1);
  expect(desk.game.view().player.position).toEqual({ x: 3, y: 3 });
});

test.each([{}, LARGE])("the pointer finds the hints, the grid, the sidebar's rows and the tabs: %j", (size) => {
  const desk = new Desk(stage("#####\n#@r.#\n#...#\n#####", { pack: ["hook", "bomb"] }).game, size);
  const at = (text: string, across = 0, down = 0) => {
    const lines = desk.screen.split("\n");
    const y = lines.findIndex((line) => line.includes(text));
    return desk.renderer.pointedAt({ x: lines[y].indexOf(text) + across, y: y + down });
  };
  expect(at("rat 3/3")).toEqual({ monster: desk.game.view().monsters[0].id });
  expect(at("bomb")).toEqual({ slot: 1 });
  expect(at("you'd take", 5, 2)).toEqual({ direction: "stay" });
  expect(at("you'd take", 5, 3)).toEqual({ direction: "south" });
  expect(desk.session.picture().overlay.hints[at("? help").hint]).toEqual(["?", "help"]);
  desk.press("?");
  expect(clickOn(desk, ({ tab }) => tab === 1).screen).toContain("[Rules]");
});

test.each([{}, { columns: 136, rows: 30 }, LARGE])(
  "Below names what is right under the hole, and the room, beside a crowd: %j",
  (size) => {
    const below = "#########\n#.......#\n#..N~...#\n#......<#\n#########";
    const game = stage("#########\n#...rrrr#\n#.@O.rrr#\n#.......#\n#########", {
      below,
      asleep: true,
      pack: ["hook", "bomb"],
    }).game;
    const { screen } = new Desk(game, size);
    expect(screen).toMatch(/Below E.*\n.*↓ brute 12\/12.*\n.*brute, asleep/);
    expect(screen.match(/r (rat )?3\/3/g)).toHaveLength(7);
  },
);

test("away from a hole there is no Below", () => {
  expect(new Desk(stage("######\n#@.O.#\n######").game).screen).not.toContain("Below");
});

test("the cross-section shows what waits under its hole, in the map's own column", () => {
  const desk = new Desk(stage("#########\n#...@rO.#\n#########").game, LARGE).press("s", "l");
  const lines = desk.screen.split("\n");
  const [here, waiting] = ["◎", "r"].map((sign) =>
    lines.findIndex((line, y) => y > 0 && line.slice(0, 112).includes(sign)),
  );
  expect([lines[here].indexOf("◎"), lines[waiting].indexOf("r")]).toEqual([8, 12]);
  expect(waiting).toBeGreaterThan(here);
});

test("a resting attack shows its turns in words, which a crowd leaves to looking", () => {
  const rest = (rows: string) => new Desk(stage(rows).game).press(".", "j").screen;
  expect(rest("#######\n#@...B#\n#.....#\n#######")).toMatch(/charges again in \d/);
  const crowd = new Desk(stage("#########\n#@...B..#\n#......r#\n#.....rr#\n#.....rr#\n#.....rr#\n#########").game);
  expect(crowd.press(".", "j").screen).not.toMatch(/again|\(\d\)/);
  expect(crowd.press("tab").screen).toMatch(/It charges again in \d/);
});

test("the boss is listed first, and has a bar as wide as the map that shortens with its health", () => {
  const filled = (boss: number) => {
    const desk = new Desk(stage("#######\n#@r..F#\n#######", { below: false, healthOf: { boss } }).game, LARGE);
    expect(desk.screen).toMatch(/F Bellfounder.*r rat/s);
    const { styles } = desk.renderer.layers.find(({ name }) => name === "foe").grid;
    return styles.filter((style) => backgroundOf(style) === backgroundOf(styles[0])).length;
  };
  expect(filled(40) / filled(20)).toBeCloseTo(2, 1);
  expect(filled(40)).toBeGreaterThan(40);
});

test("at two cells a tile, a marked hole is still a hole", () => {
  const desk = new Desk(stage("########\n#@.O..a#\n########").game, LARGE).press(".");
  expect(desk.screen).toContain("@!! ○!! ");
});

test("a brazier warms the floor in its line of sight, and not behind a wall", () => {
  const redAt = (middle: string) => {
    const desk = new Desk(stage(`#######\n#..@..#\n#.....#\n#${middle}#\n#######`).game, { colours: TRUE_COLOUR });
    return channelsOf(backgroundOf(desk.grid.styles[4 * 80 + 4]))[0];
  };
  expect(redAt(".Y...")).toBeGreaterThan(redAt(".....") + 8);
  expect(redAt(".Y#..")).toBe(redAt("..#.."));
});

test("remembered stairs, altars and shrines keep their colours", () => {
  const run = stage(`${"#".repeat(20)}\n#>_$@..............#\n${"#".repeat(20)}`);
  const desk = new Desk(run.game, { colours: TRUE_COLOUR }).press(...Array(12).fill("l"));
  expect(run.view.sight.has(run.view.map.find(TileType.Shrine)[0])).toBe(false);
  for (const x of [1, 2, 3]) {
    const channels = channelsOf(desk.grid.trueColoursOf(desk.grid.styles[2 * 80 + x])[0]);
    expect(Math.max(...channels) - Math.min(...channels)).toBeGreaterThan(60);
  }
});

test.each([{}, { rows: 30 }, { rows: 37 }, LARGE])("no panel hides a death, or the tiles round it: %j", (size) => {
  for (let y = 1; y < 17; y++) {
    const rows = Array.from({ length: 18 }, (_, row) => (row % 17 === 0 ? "#####" : row === y ? "#@r.#" : "#...#"));
    const desk = new Desk(stage(rows.join("\n"), { health: 1 }).game, size);
    const { x, y: row } = desk.grid.cursor;
    desk.session.perform({ type: "wait" });
    expect(desk.screen).toContain("Killed by a rat");
    const panel = desk.renderer.layers.find(({ name }) => name === "panel");
    expect(desk.grid.line(row)[x]).toBe("@");
    expect(panel.y > row + 1 || panel.y + panel.grid.height < row).toBe(true);
  }
});

test.each([
  [{}, { NO_COLOR: "1" }, 0],
  [{}, { NO_COLOR: "" }, 256],
  [{ palette: "light" }, { NO_COLOR: "1" }, 256],
  [{ palette: "monochrome" }, {}, 0],
  [{ colours: "24-bit" }, {}, TRUE_COLOUR],
  [{ colours: "16" }, { NO_COLOR: "1" }, 16],
])("the settings %j under %j give %d colours", (chosen, env, colours) => {
  expect(
    lookFor({ ...DEFAULT_PREFERENCES, ...chosen }, false, detectCapabilities({ TERM: "xterm-256color", ...env }))
      .colours,
  ).toBe(colours);
});

test.each([0, 16, TRUE_COLOUR])("with %d colours the tile that is looked at stands out", (colours) => {
  const desk = new Desk(stage(HALL, { asleep: true }).game, { colours });
  const plain = desk.grid.styles[4 * 80 + 2];
  desk.session.open({ press() {}, show: () => ({ hints: [], cursor: { x: 2, y: 3 } }) });
  expect(desk.grid.styles[4 * 80 + 2]).not.toBe(plain);
  expect(desk.grid.cursor).toEqual({ x: 2, y: 4 });
});

test("the log and the hints, which are kept from frame to frame, are what a new screen would draw", () => {
  const { game } = stage(`
    ##########
    #@.0..r..#
    #....O..>#
    ##########`);
  const desk = new Desk(game);
  const foot = ({ styles, glyphs }: Grid) => [styles, glyphs].map((cells) => [...cells.slice(19 * 80)]);
  const seen = new Set<string>();
  for (const key of ["k", ".", "x", "escape", "s", "l", "l", ".", ".", "?", "escape", "l", "j", "."]) {
    const kept = foot(desk.press(key).grid);
    expect(kept).toEqual(foot(new Renderer(desk.session.theme).draw(desk.session.picture())));
    seen.add(String(kept));
  }
  expect(seen.size).toBeGreaterThan(6);
});
