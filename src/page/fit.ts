import type { Terminal } from "@xterm/xterm";

export const FONT = '"Hollowdeep Mono", monospace';
/** In CSS pixels. The browser's zoom scales them, for as long as the least screen fits. */
const SIZES = { usual: 15, least: 5, step: 0.5 };

/** Gives the terminal the largest letters, up to the usual, at which the game fits, and then all the cells that do. */
export function fitInto(
  terminal: Terminal,
  element: HTMLElement,
  fits: (columns: number, rows: number) => boolean,
): void {
  const screen = element.querySelector(".xterm-screen");
  if (!screen) return;
  for (let size = SIZES.usual; ; size -= SIZES.step) {
    terminal.options.fontSize = size;
    const { width, height } = screen.getBoundingClientRect();
    const columns = Math.floor((element.clientWidth * terminal.cols) / width);
    const rows = Math.floor((element.clientHeight * terminal.rows) / height);
    if (!fits(columns, rows) && size > SIZES.least) continue;
    if (columns > 0 && rows > 0) terminal.resize(columns, rows);
    return;
  }
}
