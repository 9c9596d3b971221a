// Cells out, keys in. This folder knows nothing of the game, and is the only one that imports blessed.

import { type ColourDepth, mouseIsSafe } from "./capabilities";
import {
  ENTER_SCREEN,
  IGNORE_MOUSE,
  LEAVE_SCREEN,
  MARK_PASTES,
  REPORT_MOUSE,
  UNMARK_PASTES,
  WIDTH_PROBE,
} from "./codes";
import { terminalSize } from "./device";
import { Display } from "./display";
import type { Grid, Layer } from "./grid";
import { type Listeners, Tty } from "./tty";

export type { EndReason } from "./tty";

export interface TerminalOptions extends Listeners {
  colours: ColourDepth;
  mouse: boolean;
  /** Whether to ask, along with the first frame, how wide `▼` is drawn. */
  probeWidth: boolean;
  /** The size may have changed and the picture is gone, as it is after `fg`: draw again. */
  onResize(): void;
  /** `▼` is drawn double-width: draw again, in ASCII. */
  onWideGlyphs(): void;
}

export interface Terminal {
  readonly columns: number;
  readonly rows: number;
  /** Each layer is an element of its own. Without any, the grid is the one element. */
  draw(grid: Grid, layers?: readonly Layer[]): void;
  /** Leaves the terminal as it was found. Safe to call twice, and on a terminal that has gone. */
  close(): void;
}

/** Takes over the whole terminal. No listener is called before this has returned. */
export function openTerminal(options: TerminalOptions): Terminal {
  const display = new Display(options.colours);
  const mouse = options.mouse && mouseIsSafe(process.env);
  let probe: "due" | "asked" | "done" = options.probeWidth ? "due" : "done";

  const tty = new Tty(options, {
    enter: ENTER_SCREEN + MARK_PASTES + (mouse ? REPORT_MOUSE : ""),
    leave: (mouse ? IGNORE_MOUSE : "") + UNMARK_PASTES + LEAVE_SCREEN,
    onResume: onResize,
    onCursorReport(x: number, y: number): void {
      if (probe !== "asked" || y !== 1) return;
      probe = "done";
      if (x !== 2) return;
      // Wide glyphs have pushed cells out of place, so what the terminal shows is no longer known.
      measure();
      options.onWideGlyphs();
    },
  });

  const terminal = {
    columns: 0,
    rows: 0,
    draw(grid: Grid, layers?: readonly Layer[]): void {
      // The first frame begins by clearing the screen, which wipes the probe's mark within the same write.
      const question = probe === "due" ? WIDTH_PROBE : "";
      if (question) probe = "asked";
      tty.write(question + display.frame(grid, layers));
    },
    close(): void {
      process.off("SIGWINCH", onResize);
      tty.close();
    },
  };

  function measure(): void {
    Object.assign(terminal, terminalSize());
    display.reset(terminal.columns, terminal.rows);
  }

  function onResize(): void {
    measure();
    options.onResize();
  }

  process.on("SIGWINCH", onResize);
  measure();
  return terminal;
}
