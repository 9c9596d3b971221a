import Box from "blessed/lib/widgets/box";
import type Screen from "blessed/lib/widgets/screen";
import type { Grid, Layer } from "./grid";

/** Gives the attribute that blessed keeps for a cell of a grid. */
export type Attributes = (grid: Grid, cell: number) => number;

/** A blessed box whose content is cells. Text with tags costs milliseconds a frame, and has no 24-bit colour. */
export class Pane extends Box {
  private grid: Grid | undefined;

  constructor(
    parent: Screen,
    name: string,
    private readonly attributeOf: Attributes,
  ) {
    super({ parent, name });
  }

  setLayer({ x, y, grid }: Layer): void {
    this.position = { left: x, top: y, width: grid.width, height: grid.height };
    this.grid = grid;
  }

  override render(): void {
    const { grid, aleft, atop, attributeOf } = this;
    if (!grid) return;
    for (let y = 0; y < grid.height; y++) {
      const line = this.screen.lines[atop + y];
      if (!line) return;
      for (let x = 0, index = y * grid.width; x < grid.width; x++, index++) {
        const cell = line[aleft + x];
        if (!cell) break;
        const [code, attribute] = [grid.glyphs[index] ?? 0x20, attributeOf(grid, index)];
        if (cell[0] === attribute && cell[1].codePointAt(0) === code) continue;
        cell[0] = attribute;
        cell[1] = String.fromCodePoint(code);
        line.dirty = true;
      }
    }
  }
}
