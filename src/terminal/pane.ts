import Box from "blessed/lib/widgets/box";
import type Screen from "blessed/lib/widgets/screen";
import { WIDE_TAIL } from "./cells";
import type { Grid, Layer } from "./grid";

const SPACE = 0x20;

/** A blessed box whose content is cells. Text with tags costs milliseconds a frame, and has no 24-bit colour. */
export class Pane extends Box {
  private grid: Grid | undefined;

  constructor(
    parent: Screen,
    name: string,
    /** Bits that are set in every attribute. */
    private readonly forced: number,
  ) {
    super({ parent, name });
  }

  /** Unless it is `due`, what it put on the screen before is left there. */
  setLayer({ x, y, grid }: Layer, isDue: boolean): void {
    this.position = { left: x, top: y, width: grid.width, height: grid.height };
    this.grid = isDue ? grid : undefined;
  }

  override render(): void {
    const { grid, forced } = this;
    const { left, top } = this.position;
    if (!grid) return;
    for (let y = 0; y < grid.height; y++) {
      const line = this.screen.lines[top + y];
      if (!line) return;
      for (let x = 0, index = y * grid.width; x < grid.width; x++, index++) {
        const cell = line[left + x];
        if (!cell) break;
        const code = grid.glyphs[index] ?? SPACE;
        const attribute = (grid.styles[index] ?? 0) | forced;
        if (cell[0] === attribute && (cell[1].codePointAt(0) ?? WIDE_TAIL) === code) continue;
        cell[0] = attribute;
        cell[1] = code === WIDE_TAIL ? "" : String.fromCodePoint(code);
        line.dirty = true;
      }
    }
  }
}
