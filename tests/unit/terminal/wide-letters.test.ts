import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { Display } from "../../../src/terminal/display";
import { Grid } from "../../../src/terminal/grid";
import { PLAIN, style } from "../../../src/terminal/style";
import { textOf, wrapped } from "../../../src/ui/text";
import { Emulator } from "../../support/emulator";

test("a wide letter takes two columns, and is not cut in half", () => {
  const grid = new Grid(8, 1);
  expect(grid.write(0, 0, "a深い穴", PLAIN, 6)).toBe(6);
  grid.write(6, 0, "|", PLAIN);
  expect(grid.line(0)).toBe("a深い | ");
});

test("text wraps by columns, and loses no letter", () => {
  expect(wrapped(["Seed 深い穴の底𠮷へ x"], 7).map(textOf)).toEqual(["Seed", "深い穴", "の底𠮷", "へ x"]);
});

test.each([16, 256])(
  "with %d colours, frames stay in line however layers and edges cut their letters",
  async (colours) => {
    const text = fc.string({ unit: fc.constantFrom(..."深い穴ab "), maxLength: 10 });
    const frame = fc.record({ text, ink: fc.integer({ min: 1, max: 2 }), x: fc.nat(9), width: fc.nat(3) });
    const staysInLine = fc.asyncProperty(fc.array(frame, { minLength: 4 }), async (frames) => {
      const [display, emulator] = [new Display(colours), new Emulator(12, 2)];
      display.reset(12, 2);
      for (const { text, ink, x, width } of frames) {
        const [back, front] = [new Grid(12, 2), new Grid(width, 1)];
        back.write(0, 0, text, style(ink, 0));
        front.write(0, 0, "###", PLAIN);
        const layers = [
          { name: "back", x: 0, y: 0, grid: back },
          { name: "front", x, y: 0, grid: front },
        ];
        await emulator.feed(display.frame(back, layers));
        const isCovered = (column: number) => column >= x && column < x + width;
        const expected = Array.from({ length: 12 }, (_, column) => (isCovered(column) ? "#" : " "));
        let column = 0;
        for (const letter of text) {
          const last = column + Bun.stringWidth(letter) - 1;
          if (last < 12 && !isCovered(column) && !isCovered(last)) expected[column] = letter;
          column = last + 1;
        }
        expect(expected.map((_, at) => emulator.cell(at, 0).char)).toEqual(expected);
        expect(emulator.line(1)).toBe("");
      }
    });
    await fc.assert(staysInLine, { seed: 1, numRuns: 40 });
  },
);
