import { cellCode, cellsOf, WIDE_TAIL } from "./cells";
import { type CellStyle, PLAIN, trueColoursOf } from "./style";

const SPACE = 0x20;
const NOT_PLAIN_ASCII = /[^ -~]/;

/** One frame: a glyph and a style for each cell, row by row. Every glyph is safe to print; a wide letter has two cells. */
export class Grid {
  readonly glyphs: Uint32Array;
  readonly styles: Uint32Array;
  /** Where the terminal's cursor rests; undefined hides it. */
  cursor: { x: number; y: number } | undefined;
  /** For a replay, which keeps the colours that styles stand for. */
  readonly trueColoursOf = trueColoursOf;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.glyphs = new Uint32Array(width * height);
    this.styles = new Uint32Array(width * height);
    this.clear(PLAIN);
  }

  /** Blanks every cell. The cursor stays as it is. */
  clear(blank: CellStyle): void {
    this.glyphs.fill(SPACE);
    this.styles.fill(blank);
  }

  put(x: number, y: number, glyph: string, look: CellStyle): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    const index = y * this.width + x;
    this.glyphs[index] = cellCode(glyph.codePointAt(0) ?? SPACE);
    this.styles[index] = look;
  }

  /** Writes at most `maxWidth` cells of text and returns the column after them, even if that is off the grid. */
  write(x: number, y: number, text: string, look: CellStyle, maxWidth: number = Number.POSITIVE_INFINITY): number {
    const cells = NOT_PLAIN_ASCII.test(text) ? cellsOf(text) : undefined;
    const end = x + Math.max(0, Math.min((cells ?? text).length, maxWidth));
    if (y < 0 || y >= this.height) return end;
    const row = y * this.width;
    for (let column = Math.max(x, 0), last = Math.min(end, this.width); column < last; column++) {
      const offset = column - x;
      this.glyphs[row + column] = cells ? (cells[offset] ?? SPACE) : text.charCodeAt(offset);
      this.styles[row + column] = look;
    }
    // A wide letter is never cut in half.
    if (cells?.[end - x] === WIDE_TAIL) this.put(end - 1, y, " ", look);
    return end;
  }

  /** The text of a row, trailing blanks included. */
  line(y: number): string {
    if (y < 0) return "";
    return String.fromCodePoint(
      ...this.glyphs.subarray(y * this.width, (y + 1) * this.width).filter((code) => code !== WIDE_TAIL),
    );
  }

  /** Lays another grid over this one. It must lie within it. */
  paste({ x, y, grid }: Layer): void {
    const { glyphs, styles, width } = grid;
    for (let row = 0, from = 0; row < grid.height; row++) {
      for (let to = (y + row) * this.width + x, end = from + width; from < end; from++, to++) {
        this.glyphs[to] = glyphs[from] ?? SPACE;
        this.styles[to] = styles[from] ?? PLAIN;
      }
    }
  }

  clone(): Grid {
    const copy = new Grid(this.width, this.height);
    copy.paste({ name: "copy", x: 0, y: 0, grid: this });
    copy.cursor = this.cursor && { ...this.cursor };
    return copy;
  }
}

/** A named part of a frame, and where its corner lies. */
export interface Layer {
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly grid: Grid;
  /** Its cells stay as they are for as long as its size does. */
  readonly isStill?: boolean;
}
