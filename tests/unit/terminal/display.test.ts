import { expect, spyOn, test } from "bun:test";
import Box from "blessed/lib/widgets/box";
import Screen from "blessed/lib/widgets/screen";
import * as fc from "fast-check";
import type { ColourDepth } from "../../../src/terminal/colour";
import { DEFAULT_COLOUR, rgb, TRUE_COLOUR } from "../../../src/terminal/colour";
import { Display } from "../../../src/terminal/display";
import { Grid } from "../../../src/terminal/grid";
import { BOLD, backgroundOf, flagsOf, foregroundOf, INVERSE, style, UNDERLINE } from "../../../src/terminal/style";
import { Desk } from "../../support/desk";
import { Emulator } from "../../support/emulator";
import { stage } from "../../support/stage";

function displayOf(grid: Grid, colours: ColourDepth = 256): Display {
  const display = new Display(colours);
  display.reset(grid.width, grid.height);
  return display;
}

function expectShown(emulator: Emulator, grid: Grid): void {
  const index = (colour: number) => (colour === DEFAULT_COLOUR ? -1 : colour % TRUE_COLOUR);
  for (const [at, look] of grid.styles.entries()) {
    const flags = flagsOf(look);
    const isHidden =
      foregroundOf(look) === backgroundOf(look) && backgroundOf(look) !== DEFAULT_COLOUR && !(flags & ~BOLD);
    const char = isHidden ? " " : String.fromCodePoint(grid.glyphs[at] ?? 0);
    const ink = char !== " " || flags & ~BOLD ? { fg: index(foregroundOf(look)), bold: Boolean(flags & BOLD) } : {};
    expect(emulator.cell(at % grid.width, Math.floor(at / grid.width))).toMatchObject({
      char,
      bg: index(backgroundOf(look)),
      inverse: Boolean(flags & INVERSE),
      underline: Boolean(flags & UNDERLINE),
      ...ink,
    });
  }
  expect(emulator.cursorVisible() ? emulator.cursor() : undefined).toEqual(grid.cursor);
}

const place = fc.record({ x: fc.nat(11), y: fc.nat(3) }, { noNullPrototype: true });
const colour = fc.constantFrom(DEFAULT_COLOUR, DEFAULT_COLOUR, 0, 11, 240, rgb(1, 2, 3), rgb(250, 128, 0));
const flags = fc.constantFrom(0, 0, BOLD, INVERSE, UNDERLINE | BOLD);
const stroke = fc.tuple(place, fc.constantFrom(" ", "@", "▼", "a  b"), colour, colour, flags);
const frames = fc.array(fc.tuple(fc.array(stroke), fc.option(place, { nil: undefined })), { maxLength: 4 });

test("a terminal shows each frame exactly", async () => {
  await fc.assert(
    fc.asyncProperty(frames, async (steps) => {
      const grid = new Grid(12, 4);
      const emulator = new Emulator(12, 4);
      const display = displayOf(grid, TRUE_COLOUR);
      for (const [strokes, cursor] of steps) {
        for (const [{ x, y }, text, fg, bg, flag] of strokes) grid.write(x, y, text, style(fg, bg, flag));
        grid.cursor = cursor;
        await emulator.feed(display.frame(grid));
        expectShown(emulator, grid);
        expect(display.frame(grid)).toBe("");
      }
    }),
  );
});

test("a background is painted with spaces, never by erasing", () => {
  const grid = new Grid(3, 1);
  grid.clear(style(7, 0));
  expect(displayOf(grid).frame(grid)).toContain("\x1b[J\x1b[1H\x1b[40m   ");
});

test("the screen's parts are blessed elements, which blessed stacks into the frame that a replay keeps", async () => {
  const desk = new Desk(stage("#####\n#@.r#\n#####", { pack: ["hook"] }).game);
  const [display, emulator] = [displayOf(desk.grid), new Emulator()];
  const names = async () => {
    await emulator.feed(display.frame(desk.grid, desk.renderer.layers));
    expectShown(emulator, desk.grid);
    return display.screen.children.filter((child) => child instanceof Box).map((child) => child.name);
  };
  expect(await names()).toEqual(expect.arrayContaining(["header", "map", "sidebar", "log", "hints"]));
  desk.press("i");
  expect((await names()).at(-1)).toBe("panel");
  desk.press("escape");
  expect(await names()).not.toContain("panel");
});

test.each(["render", "draw"])("no cell leaves but through blessed's %s", (method) => {
  const { grid, renderer } = new Desk(stage("###\n#@#\n###").game);
  expect(displayOf(grid).frame(grid, renderer.layers)).toContain("Barrow");
  using _ = spyOn(Screen.prototype, method).mockImplementation(() => {});
  expect(Bun.stripANSI(displayOf(grid).frame(grid, renderer.layers))).toBe("");
});

test("an ordinary blessed widget can be added", async () => {
  const { grid, renderer } = new Desk(stage("###\n#@#\n###").game);
  const [display, emulator] = [displayOf(grid), new Emulator()];
  const content = "{red-fg}Hello{/}";
  new Box({ parent: display.screen, left: 10, top: 5, width: 7, height: 3, border: "line", tags: true, content });
  await emulator.feed(display.frame(grid, renderer.layers));
  expect(emulator.line(6).slice(10, 17)).toBe("│Hello│");
  expect(emulator.cell(11, 6).fg).toBe(1);
});

test.each([
  [0, /^(0|1|)$/],
  [8, /^(0|1|22|[34][0-79]|)$/],
  [16, /^(0|1|22|[34][0-79]|(9|10)[0-7]|)$/],
] as const)("at %d colours only codes of that depth are sent", (colours, allowed) => {
  const grid = new Grid(256, 1);
  for (let n = 0; n < 256; n++) grid.put(n, 0, "x", style(n, 255 - n, n % 2));
  const output = displayOf(grid, colours).frame(grid);
  const codes = [...output.matchAll(/\[([\d;]*)m/g)].flatMap((match) => match[1]?.split(";") ?? []);
  expect(codes.filter((code) => !allowed.test(code))).toEqual([]);
});

test("thousands of true colours can be on the screen at once", async () => {
  const grid = new Grid(80, 24);
  for (let n = 0; n < 80 * 24; n++)
    grid.put(n % 80, Math.floor(n / 80), "x", style(rgb(n >> 3, n & 7, 9), rgb(7, n >> 3, n & 7)));
  const emulator = new Emulator();
  await emulator.feed(displayOf(grid, TRUE_COLOUR).frame(grid));
  expectShown(emulator, grid);
});

test("with 16 colours a bright one is always ended by a reset, which the Linux console needs", () => {
  const grid = new Grid(2, 1);
  grid.write(0, 0, "a", style(11, 0));
  grid.write(1, 0, "b", style(3, 0));
  expect(displayOf(grid, 16).frame(grid)).toContain("93ma\x1b[m");
});

test("a grid larger than the terminal is clipped", async () => {
  const grid = new Grid(6, 3);
  for (let y = 0; y < 3; y++) grid.write(0, y, `${y}bcdef`, style(1, 2));
  const emulator = new Emulator(4, 2);
  await emulator.feed(displayOf(new Grid(4, 2)).frame(grid));
  expect(emulator.screen()).toBe("0bcd\n1bcd");
});

test("blessed is kept from handling signals and crashes", () => {
  new Display(256);
  expect(process.listenerCount("SIGQUIT") + process.listenerCount("uncaughtException")).toBe(0);
});
