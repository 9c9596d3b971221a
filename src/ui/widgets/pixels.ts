import type { Point } from "../../map/geometry";
import type { Colour } from "../../terminal/colour";
import type { Grid } from "../../terminal/grid";
import { backgroundOf } from "../../terminal/style";
import type { TextLine } from "../text";
import { BLACK, mix } from "../theme/colours";
import type { Theme } from "../theme/theme";
import type { Canvas } from "./canvas";

const [UPPER_HALF, SPACE] = [0x2580, 0x20];

/** A picture with two square pixels to a cell, in colours for a dark background. */
export class Pixels {
  readonly height: number;
  private readonly colours: Uint32Array;

  constructor(
    readonly width: number,
    rows: number,
    ground: Colour = BLACK,
  ) {
    this.height = 2 * rows;
    this.colours = new Uint32Array(width * this.height).fill(ground);
  }

  copy(): Pixels {
    const copy = new Pixels(this.width, this.height / 2);
    copy.colours.set(this.colours);
    return copy;
  }

  /** With a `share` under 1, what was there shows through. */
  set(x: number, y: number, colour: Colour, share: number = 1): void {
    if (x < 0 || x >= this.width || y < 0 || y >= this.height) return;
    const at = y * this.width + x;
    this.colours[at] = share >= 1 ? colour : mix(this.colours[at] ?? BLACK, colour, share);
  }

  fill(x: number, y: number, width: number, height: number, colour: Colour, share: number = 1): void {
    for (let row = y; row < y + height; row++)
      for (let column = x; column < x + width; column++) this.set(column, row, colour, share);
  }

  /** Paints a drawing, a letter to each pixel, in the colour that `paint` gives for a letter and a row of pixels. */
  stamp(
    drawing: readonly string[],
    corner: Point,
    scale: number,
    paint: (letter: string, y: number) => Colour | undefined,
    share: number = 1,
  ): void {
    for (let y = 0; y < drawing.length * scale; y++) {
      for (const [x, letter] of [...(drawing[Math.floor(y / scale)] ?? "")].entries()) {
        const colour = letter === "." ? undefined : paint(letter, y);
        if (colour !== undefined) this.fill(corner.x + x * scale, corner.y + y, scale, 1, colour, share);
      }
    }
  }

  /** Colours every pixel from a row down. */
  shade(top: number, colourAt: (x: number, y: number) => Colour): void {
    for (let y = top; y < this.height; y++) for (let x = 0; x < this.width; x++) this.set(x, y, colourAt(x, y));
  }

  drawOn(grid: Grid, theme: Theme, corner: Point = { x: 0, y: 0 }): void {
    for (let row = 0; row < this.height / 2; row++) {
      for (let x = 0, at = (corner.y + row) * grid.width + corner.x; x < this.width; x++, at++) {
        const upper = this.colours[2 * row * this.width + x] ?? BLACK;
        const lower = this.colours[(2 * row + 1) * this.width + x] ?? BLACK;
        grid.glyphs[at] = upper === lower ? SPACE : UPPER_HALF;
        grid.styles[at] = theme.paint(theme.tone(upper), theme.tone(lower));
      }
    }
  }
}

/** Writes on a picture, keeping the colour behind each letter. */
export function writeOver(canvas: Canvas, x: number, y: number, line: TextLine, flags: number = 0): void {
  const { grid } = canvas;
  let column = x;
  for (const span of line) {
    const [text, ink] = typeof span === "string" ? ([span, "plain"] as const) : span;
    for (const glyph of text) {
      canvas.line(
        column,
        y,
        [[glyph, ink]],
        1,
        flags,
        backgroundOf(grid.styles[y * grid.width + column] ?? canvas.theme.blank),
      );
      column++;
    }
  }
}
