import { cached } from "../../data/cached";
import type { Point, Rectangle } from "../../map/geometry";
import { type Colour, indexed, isRgb } from "../../terminal/colour";
import type { Grid } from "../../terminal/grid";
import { type CellStyle, style } from "../../terminal/style";
import { greyed, mix, scaled } from "../theme/colours";
import type { Theme } from "../theme/theme";
import { BRIGHTEST_FLOOR, brightnessOf, PAINTS, type Paint } from "./paints";
import { CLEAR, type Sprite } from "./sprite";

const [UPPER_HALF, LOWER_HALF, SPACE] = [0x2580, 0x2584, 0x20];
/** Whatever is darker than this is ground, and what is brighter stands on it. */
const GROUND_BRIGHTNESS = 66;

const PALE = "wsycpt";

export interface Brush {
  readonly isMirrored?: boolean;
  /** One colour for all of it but its black, which is left out. */
  readonly flat?: Paint;
  /** With `flat`, a second colour for its palest paints. */
  readonly highlight?: Paint;
}

/** The map's pixels, two to a cell. Whatever is painted off its edge is lost. */
export class Easel {
  private readonly pixels: Uint32Array;
  private readonly isIndexed: boolean;
  /** Each cell as it was last worked out: its two pixels, its glyph and its style. Few change from frame to frame. */
  private readonly cells: Uint32Array;
  private readonly nearest = new Map<Colour, Colour>();

  constructor(
    readonly width: number,
    readonly height: number,
    theme: Theme,
  ) {
    this.pixels = new Uint32Array(width * height);
    this.cells = new Uint32Array(2 * width * height);
    this.isIndexed = theme.look.colours === 256;
  }

  colourOf([colour, index]: Paint): Colour {
    return this.isIndexed ? index : colour;
  }

  clear(colour: Colour): void {
    this.pixels.fill(colour);
  }

  paste(square: Uint32Array, { x, y, width: size }: Rectangle): void {
    const [left, right] = [Math.max(0, -x), Math.min(size, this.width - x)];
    for (let row = Math.max(0, -y), last = Math.min(size, this.height - y); row < last; row++)
      for (let column = left, start = (y + row) * this.width + x; column < right; column++)
        this.pixels[start + column] = square[row * size + column] ?? 0;
  }

  dot(x: number, y: number, paint: Paint): void {
    if (x >= 0 && y >= 0 && x < this.width && y < this.height) this.pixels[y * this.width + x] = this.colourOf(paint);
  }

  fill(area: Rectangle, paint: Paint): void {
    const colour = this.colourOf(paint);
    this.change(area, () => colour);
  }

  /** Its outermost pixels: all of them, or those within `reach` of a corner. */
  outline({ x, y, width, height }: Rectangle, paint: Paint, reach: number = width): void {
    for (let along = 0; along < width; along++) {
      if (Math.min(along, width - 1 - along) >= reach) continue;
      for (const row of [y, y + height - 1]) this.dot(x + along, row, paint);
      for (const column of [x, x + width - 1]) this.dot(column, y + along, paint);
    }
  }

  /** Recolours the ground, and leaves what stands on it. */
  stain(area: Rectangle, paint: Paint): void {
    const colour = this.colourOf(paint);
    this.change(area, (was) =>
      brightnessOf(was) >= GROUND_BRIGHTNESS ? was : this.isIndexed ? colour : mix(was, colour, 0.75),
    );
  }

  /** Darkens whatever is brighter than ground. */
  dim(area: Rectangle): void {
    this.change(area, (was) => {
      const share = BRIGHTEST_FLOOR / brightnessOf(was);
      return share >= 1 ? was : scaled(this.isIndexed ? greyed(was, 1) : was, share);
    });
  }

  /** In quarters, so that few colours are made. */
  wash(area: Rectangle, colour: Colour, strength: number): void {
    const share = Math.round(strength * 4) / 4;
    if (share > 0) this.change(area, (was) => mix(was, colour, 0.8 * share));
  }

  stamp(sprite: Sprite, { x, y }: Point, { isMirrored, flat, highlight }: Brush = {}): void {
    for (const [row, letters] of sprite.entries()) {
      for (let column = 0; column < letters.length; column++) {
        const letter = letters.charAt(isMirrored ? letters.length - 1 - column : column);
        if (letter === CLEAR || (flat && letter === "k")) continue;
        const paint = (PALE.includes(letter) ? highlight : undefined) ?? flat ?? PAINTS[letter] ?? PAINTS.f;
        if (paint) this.dot(x + column, y + row, paint);
      }
    }
  }

  /** The darker half of a cell is its background. That is mostly the floor, so fewer colour codes are sent. */
  drawOn({ glyphs, styles }: Grid): void {
    const { pixels, cells, width } = this;
    for (let row = 0, at = 0; row < this.height; row += 2) {
      for (let from = row * width, end = from + width; from < end; from++, at++) {
        const upper = pixels[from] ?? 0;
        const lower = pixels[from + width] ?? 0;
        if (cells[4 * at] !== upper || cells[4 * at + 1] !== lower || cells[4 * at + 2] === 0) {
          const isUpper = upper !== lower && brightnessOf(upper) > brightnessOf(lower);
          cells[4 * at] = upper;
          cells[4 * at + 1] = lower;
          cells[4 * at + 2] = upper === lower ? SPACE : isUpper ? UPPER_HALF : LOWER_HALF;
          cells[4 * at + 3] = isUpper ? this.styleOf(upper, lower) : this.styleOf(lower, upper);
        }
        glyphs[at] = cells[4 * at + 2] ?? SPACE;
        styles[at] = cells[4 * at + 3] ?? 0;
      }
    }
  }

  private styleOf(ink: Colour, paper: Colour): CellStyle {
    return style(this.shown(ink), this.shown(paper));
  }

  private shown(colour: Colour): Colour {
    return this.isIndexed && isRgb(colour) ? cached(this.nearest, colour, indexed) : colour;
  }

  private change({ x, y, width, height }: Rectangle, changed: (was: Colour) => Colour): void {
    let [was, now] = [-1, 0];
    for (let row = Math.max(0, y); row < Math.min(this.height, y + height); row++) {
      for (let column = Math.max(0, x); column < Math.min(this.width, x + width); column++) {
        const at = row * this.width + column;
        if (this.pixels[at] !== was) {
          was = this.pixels[at] ?? 0;
          now = changed(was);
        }
        this.pixels[at] = now;
      }
    }
  }
}
