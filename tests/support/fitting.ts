import { expect } from "bun:test";
import type { Desk } from "./desk";

/** Opens the atlas, the pack, the help, look and shove in turn. No layer may reach outside the window. */
export function expectScreensToFit(desk: Desk, size: { columns: number; rows: number }): void {
  for (const keys of [["m"], ["i"], ["?", "l", "l"], ["x"], ["s"]]) {
    expect(desk.press(...keys).screen).toMatch(/Turn \d/);
    const outside = desk.renderer.layers.filter(
      ({ x, y, grid }) => x < 0 || y < 0 || x + grid.width > size.columns || y + grid.height > size.rows,
    );
    expect(outside.map(({ name }) => name)).toEqual([]);
    desk.press("escape");
  }
}
