import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { toAnsi } from "../../../src/terminal/ansi";
import type { ColourDepth } from "../../../src/terminal/capabilities";
import { Display } from "../../../src/terminal/display";
import {
  BOLD,
  backgroundOf,
  DEFAULT_COLOUR,
  flagsOf,
  foregroundOf,
  Grid,
  INVERSE,
  style,
  UNDERLINE,
} from "../../../src/terminal/grid";
import { Emulator } from "../../support/emulator";

function displayOf(grid: Grid, colours: ColourDepth = 256): Display {
  const display = new Display(colours);
  display.reset(grid.width, grid.height);
  return display;
}

function expectShown(emulator: Emulator, grid: Grid): void {
  const index = (colour: number) => (colour === DEFAULT_COLOUR ? -1 : colour);
  for (const [at, look] of grid.styles.entries()) {
    const char = String.fromCodePoint(grid.glyphs[at] ?? 0);
    const flags = flagsOf(look);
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
const colour = fc.constantFrom(DEFAULT_COLOUR, DEFAULT_COLOUR, 0, 11, 240);
const flags = fc.constantFrom(0, 0, BOLD, INVERSE, UNDERLINE | BOLD);
const stroke = fc.tuple(place, fc.constantFrom(" ", "@", "▼", "a  b"), colour, colour, flags);
const frames = fc.array(fc.tuple(fc.array(stroke), fc.option(place, { nil: undefined })), { maxLength: 4 });

test.each(["Display", "toAnsi"])("a terminal fed by %s shows each frame exactly", async (encoder) => {
  await fc.assert(
    fc.asyncProperty(frames, async (steps) => {
      const grid = new Grid(12, 4);
      const emulator = new Emulator(12, 4);
      const display = displayOf(grid);
      let previous: Grid | undefined;
      for (const [strokes, cursor] of steps) {
        for (const [{ x, y }, text, fg, bg, flag] of strokes) grid.write(x, y, text, style(fg, bg, flag));
        grid.cursor = cursor;
        await emulator.feed(encoder === "Display" ? display.frame(grid) : toAnsi(grid, previous));
        previous = grid.clone();
        expectShown(emulator, grid);
        expect(encoder === "Display" ? display.frame(grid) : toAnsi(grid, previous)).toBe("");
      }
    }),
  );
});

test("a background is painted with spaces, never by erasing", () => {
  const grid = new Grid(3, 1);
  grid.clear(style(7, 0));
  expect(displayOf(grid).frame(grid)).toEndWith("\x1b[J\x1b[1H\x1b[40m   ");
});

test("a step that changes 25 scattered cells in three colours takes at most 260 bytes", () => {
  const grid = new Grid(80, 24);
  grid.clear(style(250, 16));
  grid.cursor = { x: 30, y: 12 };
  const display = displayOf(grid);
  display.frame(grid);
  for (let n = 0; n < 25; n++) grid.put(20 + ((n * 7) % 19), 6 + ((n * 5) % 12), ".", style(240 + (n % 3), 16));
  expect(Buffer.byteLength(display.frame(grid))).toBeLessThanOrEqual(260);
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
