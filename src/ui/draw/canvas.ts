import type { Rectangle } from "../../map/geometry";
import type { Grid } from "../../terminal/grid";
import type { Line } from "../text";
import type { Theme } from "./theme";

const NOT_ASCII = /[^ -~]/gu;

/** A grid and the theme to write on it with. */
export class Canvas {
  constructor(
    readonly grid: Grid,
    readonly theme: Theme,
  ) {}

  get area(): Rectangle {
    return { x: 0, y: 0, width: this.grid.width, height: this.grid.height };
  }

  /** Writes a line, cut at `width`, and gives the column after it. */
  line(x: number, y: number, line: Line, width: number, flags: number = 0): number {
    const end = x + width;
    let column = x;
    for (const span of line) {
      const [text, ink] = typeof span === "string" ? ([span, "plain"] as const) : span;
      // A seed or a path may hold letters that this terminal cannot show.
      const shown = this.theme.look.unicode ? text : text.replace(NOT_ASCII, "?");
      column = this.grid.write(column, y, shown, this.theme.ink(ink, flags), end - column);
    }
    return column;
  }

  lines(area: Rectangle, lines: readonly Line[]): void {
    lines.slice(0, area.height).forEach((line, row) => {
      this.line(area.x, area.y + row, line, area.width);
    });
  }
}
